import { useEffect, useState } from "preact/hooks";
import type { PupilUpdate } from "../../generated/wire";
import { teachersWords } from "../../i18n/names";
import { t } from "../../i18n/words";
import { forgetPlace, goToTable, homeworkPath, type Place } from "../../lib/class-places";
import { base } from "../../lib/page";
import { waitsForMe } from "../../lib/preferences";
import type { Following } from "../../net/following";
import type { Refused } from "../../net/http";
import { Button } from "../../ui/attempts";
import { EarlyPreferences } from "../../ui/EarlyPreferences";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { Link } from "../../ui/Link";
import { ReadOnArrival, useLanding } from "../../ui/landing";
import { Toggle } from "../../ui/Preferences";
import { QuestionSlot } from "../questions/QuestionSlot";
import { isRemoved } from "../shared/joining";
import { LostBanner, Notice, Waiting } from "../shared/Notice";
import { HaveCode, WhoIsHere } from "../shared/PersonalCode";
import { DropOut, NotMe, Team } from "../shared/Team";
import { whatComesNext } from "../shared/waiting";
import { Podium } from "../tournament/Podium";
import { useStandings } from "../tournament/standings";
import { OwnPlace, Tournament } from "./Tournament";

interface Props {
  pupil: Following<PupilUpdate>;
  place: Place;
  game: string;
  problem?: string;
  /** A card that was scanned, and whose owner has yet to say who is at the device. */
  scanned?: string;
}

/** Long enough to read one's name, and to say that it is someone else's. */
const GREETING_MS = 4000;
const KNOCK_MS = 2000;

function situation({ status, room, table, tournament, sitting_out }: PupilUpdate): string {
  if (tournament?.over) return t("tournament.stage.over");
  if (sitting_out) return t("tournament.you_are_out");
  if (tournament?.final_only && !room) return t("tournament.watching");
  const between = status === "lobby" || status === "finished";
  const where = t(between || room ? `pupil.${status}` : "pupil.no_seat", { number: table ?? 0 });
  if (room && status === "paused") return where;
  return `${where} ${whatComesNext(!between && room !== null)}`;
}

function Present({ pupil, place, problem, scanned }: Props) {
  const [card, setCard] = useState(scanned);
  const { update } = pupil;
  const { game, room, status, team, message, tournament } = update;
  const standings = useStandings(pupil);
  const [greetedAt] = useState(() => performance.now());
  const waits = waitsForMe.on.value;
  useEffect(() => {
    if (status !== "playing" || !room || waits) return;
    const timer = setInterval(() => {
      const greeted = performance.now() - greetedAt > GREETING_MS;
      // Leaving would take away a question, or a setting, from under the pupil's hand.
      if (!greeted || document.querySelector("dialog[open]")) return;
      clearInterval(timer);
      goToTable(place, room);
    }, 100);
    return () => clearInterval(timer);
  }, [status, room, waits]);

  return (
    <Notice game={game}>
      {tournament?.over && standings && <Podium standings={standings} />}
      <h1 class="greeting" {...useLanding({ evenAtFirst: true })}>
        {t("pupil.you_are", { count: team.length })}
      </h1>
      <Team pupil={pupil} />
      {problem && <p class="problem">{problem}</p>}
      <div class="situation stack" role="status">
        {message && <strong dir="auto">{teachersWords(message.text)}</strong>}
        <p>
          <ReadOnArrival text={situation(update)} />
        </p>
        {standings && <OwnPlace update={update} standings={standings} />}
        {update.club && update.sitting_out && !tournament?.over && (
          <Button
            class="primary"
            label={t("tournament.come_back")}
            onClick={() => pupil.send({ type: "sit_out", out: false })}
          />
        )}
        {room && (
          <Button
            class={status === "playing" ? "primary" : undefined}
            label={t(status === "playing" ? "pupil.go" : "pupil.look")}
            onClick={() => goToTable(place, room)}
          />
        )}
      </div>
      {update.has_homework && (
        <Link class="button" href={homeworkPath(update.code)}>
          {t("pupil.homework")}
        </Link>
      )}
      <Tournament update={update} standings={standings ?? []} />
      <QuestionSlot pupil={pupil} />
      <div class="ways">
        <EarlyPreferences>
          <Toggle of={waitsForMe} />
        </EarlyPreferences>
        <LanguagePicker />
        <a class="button quiet" href={`${base}/rules/${game}`} target="_blank" rel="noopener">
          {t("home.rules")}
        </a>
        <DropOut class="quiet" pupil={pupil} />
        <NotMe class="quiet" pupil={pupil} place={place} />
        <HaveCode class="quiet" pupil={pupil} place={place} />
      </div>
      {card && <WhoIsHere {...{ pupil, place, card }} onClose={() => setCard(undefined)} />}
      <LostBanner of={pupil} />
    </Notice>
  );
}

function ShutOut({ pupil, place, game, refusal }: Props & { refusal: Refused }) {
  const removed = refusal.code === "removed";
  useEffect(() => {
    if (!removed) return forgetPlace(place);
    const timer = setInterval(async () => {
      if (await isRemoved(place).catch(() => true)) return;
      clearInterval(timer);
      location.reload();
    }, KNOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Notice game={game}>
      <h1 class="why" {...useLanding()}>
        {refusal.message}
      </h1>
      {removed && <p>{t("pupil.removed")}</p>}
      {removed ? (
        <HaveCode pupil={pupil} place={place} />
      ) : (
        <Button class="primary" label={t("pupil.again")} onClick={() => location.reload()} />
      )}
    </Notice>
  );
}

export function Joined(props: Props) {
  const { pupil, game } = props;
  const refusal = pupil.connection.shutOut.value;
  if (refusal) return <ShutOut {...props} refusal={refusal} />;
  return pupil.latest.value ? <Present {...props} /> : <Waiting game={game} on={pupil} />;
}
