import type { ClassSettings as Settings, TeacherPass } from "../../generated/wire";
import { t } from "../../i18n/words";
import { postOnce } from "../../net/http";
import { Button } from "../../ui/attempts";
import { useUnsent } from "../../ui/forms";
import { withPassphrase } from "../../ui/passphrase";
import { page } from "../shared/page";
import { TournamentFields, USUAL_FORMAT } from "../tournament/Fields";
import { ClassSettings, LESSON_MINUTES, turnClock } from "./ClassSettings";
import { TITLE_CHARACTERS } from "./CopyClass";
import { GameCovers, GameOptions, TableSize } from "./GamePicker";
import { CLUB_MINUTES, choose, gameOf, offered, useProposal } from "./games";
import { Estimate, Timeline } from "./Timeline";

interface Props {
  teacherKey: string | null;
  onMade: (pass: TeacherPass) => void;
}

export function NewClass({ teacherKey, onMade }: Props) {
  const [choice, setChoice] = useUnsent("choice", choose(offered.games[0]));
  const [changed, setChanged] = useUnsent<Partial<Settings>>("settings", {});
  const [title, setTitle] = useUnsent("title", "");
  const [format, setFormat] = useUnsent("format", USUAL_FORMAT);
  const { club } = page;
  const change = (more: Partial<Settings>) => setChanged({ ...changed, ...more });
  const usual = offered.usual_settings[changed.young_readers ? "young" : "ordinary"];
  const settings = { ...usual, ...changed, ...(club && { lesson_minutes: null }) };
  const minutes = settings.lesson_minutes ?? CLUB_MINUTES;
  const { proposal, problem, settled } = useProposal(choice, minutes, settings.young_readers);
  const picking = { choice, onChange: setChoice };

  async function make() {
    const kind = club && { club, tournament: format };
    const body = { ...(await settled()), ...kind, settings, title: title.trim() || null };
    const token = teacherKey ?? undefined;
    onMade(
      await withPassphrase((passphrase) =>
        postOnce<TeacherPass>("class", "/classes", { token, body: { ...body, passphrase } }),
      ),
    );
  }

  return (
    <section class="panel stack new-class">
      <h1>{t("teach.new")}</h1>
      <GameCovers {...picking} />
      <div class="row basics">
        <TableSize {...picking} />
        {!club && (
          <label class="field">
            {t("teach.lesson_minutes")}
            <select
              value={minutes}
              onChange={(event) => change({ lesson_minutes: Number(event.currentTarget.value) })}
            >
              {LESSON_MINUTES.map((count) => (
                <option key={count} value={count}>
                  {t("time.minutes", { count })}
                </option>
              ))}
            </select>
          </label>
        )}
        <label class="field grows">
          {t("teach.title.optional")}
          <input
            value={title}
            maxLength={TITLE_CHARACTERS}
            placeholder={t("teach.title.example")}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        {!club && (
          <label class="row toggle">
            <input
              type="checkbox"
              checked={settings.young_readers}
              onChange={(event) => change({ young_readers: event.currentTarget.checked })}
            />
            <span>
              <strong>{t("teach.young_readers")}</strong>
              <span class="hint">{t("teach.young_readers.help")}</span>
            </span>
          </label>
        )}
      </div>
      {club ? (
        <TournamentFields format={format} onChange={setFormat} />
      ) : (
        proposal && <Timeline proposal={proposal} />
      )}
      <div class="row making">
        {proposal ? (
          <Estimate brief={club} choice={choice} proposal={proposal} />
        ) : (
          <p class="problem">{problem}</p>
        )}
        <Button class="primary large" label={t("teach.make")} onClick={make} />
      </div>
      <details>
        <summary>
          {t("teach.more")} <span class="hint">{turnClock(settings)}</span>
        </summary>
        <div class="settings">
          <GameOptions {...picking} proposal={proposal} />
          <ClassSettings settings={settings} bots={gameOf(choice).bots} onChange={change} />
        </div>
      </details>
    </section>
  );
}
