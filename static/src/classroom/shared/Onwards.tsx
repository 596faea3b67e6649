/** What follows the results at a class's table. */
import type { PupilUpdate } from "../../generated/wire";
import { teachersWords } from "../../i18n/names";
import { t } from "../../i18n/words";
import { classPath, roomPath } from "../../lib/page";
import type { Following } from "../../net/following";
import { useSession } from "../../table/session";
import { Button } from "../../ui/attempts";
import { Link } from "../../ui/Link";
import { isFinal } from "./stage";
import { whatComesNext } from "./waiting";

interface Props {
  pupil: Following<PupilUpdate>;
  onAgain: () => Promise<void>;
}

export function PupilOnwards({ pupil, onAgain }: Props) {
  const { room, result } = useSession().update;
  const update = pupil.latest.value;
  if (!update) return null;
  const dealt = update.room !== room.code;
  const timeLeft = !update.last_call && result?.reason !== "last_round";
  const inTournament = !!update.tournament?.round;
  const wasLast = isFinal(update) || update.tournament?.over;
  const playing = update.status === "playing";
  const afterwards = playing && inTournament ? "others" : playing && timeLeft ? "again" : "wait";
  const next = dealt ? "dealt" : afterwards;
  return (
    <>
      <span role="status">
        <strong dir="auto">{teachersWords(update.message?.text)}</strong>{" "}
        {!update.tournament?.over && t(`class.next.${next}`)}{" "}
        {next !== "again" && (dealt || !wasLast) && whatComesNext(dealt)}
      </span>
      {inTournament && update.status === "finished" && !dealt && (
        <Link class="button primary" href={classPath(update.code)}>
          {t("class.standings")}
        </Link>
      )}
      {(next === "dealt" || next === "again") && (
        <Button
          class="primary"
          label={t(dealt ? "end.join_next" : "end.again")}
          onClick={onAgain}
        />
      )}
    </>
  );
}

export function TeacherOnwards({ home }: { home: string }) {
  const { next } = useSession().update.room;
  return (
    <>
      <span />
      {next && (
        <Link class="button" href={roomPath(next) + location.hash}>
          {t("class.watch_next")}
        </Link>
      )}
      <Link class="button primary" href={home}>
        {t("class.dashboard")}
      </Link>
    </>
  );
}
