import type { ClassSummary } from "../../generated/wire";
import { t } from "../../i18n/words";
import { homeworkPath } from "../../lib/class-places";
import { base } from "../../lib/page";
import { waitsForMe } from "../../lib/preferences";
import { Button, Entry } from "../../ui/attempts";
import { EarlyPreferences } from "../../ui/EarlyPreferences";
import { Problem, useUnsent } from "../../ui/forms";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { Link } from "../../ui/Link";
import { Toggle } from "../../ui/Preferences";
import type { Who } from "../shared/joining";
import { Notice } from "../shared/Notice";

interface Props {
  summary: ClassSummary;
  problem?: string;
  onJoin: (who: Who) => Promise<void>;
}

export function Joining({ summary, problem, onJoin }: Props) {
  const { game, has_roster, locked, code_changed, club } = summary;
  const [byCard, setByCard] = useUnsent("by_card", has_roster);
  const closed = code_changed ? "error.code_changed" : locked && "error.class_locked";
  return (
    <Notice game={game}>
      <h1>
        <span class="greeting">{t("pupil.welcome")}</span>
        {t(`${game}.name`)}
      </h1>
      <Problem>{problem}</Problem>
      {summary.has_homework && (
        <Link class="button primary" href={homeworkPath(summary.code)}>
          {t("pupil.homework")}
        </Link>
      )}
      {closed && !byCard && <p>{t(closed)}</p>}
      {byCard && (
        <Entry
          secret
          label={t("class.card")}
          action={t("home.join")}
          onSubmit={(card) => onJoin({ card })}
        />
      )}
      {code_changed ? (
        <a class={byCard ? "button" : "button primary"} href={`${base}/`}>
          {t("pupil.new_code")}
        </a>
      ) : club && !byCard ? (
        <Entry
          label={t("class.name")}
          action={t("home.join")}
          onSubmit={(name) => onJoin({ name })}
        />
      ) : (
        <Button
          class={byCard ? undefined : "primary large"}
          label={t(byCard ? "pupil.no_card" : "pupil.join")}
          onClick={() => (club ? setByCard(false) : onJoin({}))}
        />
      )}
      {!byCard && <Button label={t("class.have_card")} onClick={() => setByCard(true)} />}
      <p class="hint privacy">{t("pupil.nickname")}</p>
      <div class="ways">
        <EarlyPreferences>
          <Toggle of={waitsForMe} />
        </EarlyPreferences>
        <LanguagePicker />
        <a class="button quiet" href={`${base}/privacy`}>
          {t("site.privacy")}
        </a>
      </div>
    </Notice>
  );
}
