import type { Proposal } from "../../generated/wire";
import { t } from "../../i18n/words";
import { base } from "../../lib/page";
import { page } from "../shared/page";
import type { Choice } from "./games";

export function Timeline({ proposal }: { proposal: Proposal }) {
  return (
    <ol class="timeline">
      {(["intro", "play", "debrief"] as const).map((part) => (
        <li key={part} class={part} style={{ flexGrow: proposal[`${part}_minutes`] }}>
          <strong>{t(`teach.timeline.${part}`)}</strong>
          {t("teach.minutes", { count: proposal[`${part}_minutes`] })}
        </li>
      ))}
    </ol>
  );
}

function outlook({ game_minutes, fits, games }: Proposal): string {
  if (game_minutes === null) return t("teach.fit.unknown");
  const key = fits ? "fits" : games ? "some_stopped" : "most_stopped";
  return t(`teach.fit.${key}`, { count: games, minutes: game_minutes });
}

interface EstimateProps {
  choice: Choice;
  proposal: Proposal;
  /** Speak of one game, where it is not known how much of the lesson is left. */
  brief?: boolean;
}

export function Estimate({ choice, proposal, brief }: EstimateProps) {
  const { game_minutes: minutes, fits, options } = proposal;
  const altered = Object.entries(choice.options).some(([id, value]) => options[id] !== value);
  return (
    <div class="estimate" role="status">
      <strong class={fits || brief ? undefined : "problem"}>
        {brief && minutes ? t("teach.fit.length", { minutes }) : outlook(proposal)}
      </strong>
      <p class="hint">
        {minutes !== null &&
          t(altered || choice.pack ? "teach.fit.altered" : "teach.fit.simulated")}{" "}
        {!page.club && (
          <a href={`${base}/lessons/${choice.game}`} target="_blank" rel="noopener">
            {t("teach.lesson_plan")}
          </a>
        )}
      </p>
    </div>
  );
}
