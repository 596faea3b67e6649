import { useEffect, useState } from "preact/hooks";
import type { Result, RoomInfo, Standing } from "../../generated/wire";
import { shownName } from "../../i18n/names";
import { formatList, formatNumber, gameOrShared, t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { roomPath } from "../../lib/page";
import { goTo, rememberNext, sendOnce } from "../../net/rooms";
import { PlainButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { GuideEnding } from "../coach/GuideEnding";
import type { People } from "../game";
import { Avatar } from "../pieces/Avatar";
import { PlayerSlot } from "../player/PlayerSlot";
import { ownSeats, type Session, useSession } from "../session";
import { ChangedHands } from "./ChangedHands";
import { Shuffle } from "./Shuffle";

export function ending(room: RoomInfo, { reason }: Result): string {
  if (room.in_class && reason === "stopped") return t("class.ending.stopped");
  return gameOrShared(room.game, `ending.${reason}`);
}

export function verdict({ standings }: Result, { seat, name }: People): string {
  const winners = standings.filter(({ rank }) => rank === 1).map((each) => each.seat);
  if (winners.length === standings.length) return t("end.tie");
  if (winners.length === 1 && winners[0] === seat) return t("end.you_win");
  return t("end.wins", { names: formatList(winners.map(name)), count: winners.length });
}

function PlayAgain() {
  const session = useSession();
  const [going, setGoing] = useState(false);
  const { room, seat } = session.update;
  const { next } = room;

  useEffect(() => {
    if (!going || !next) return;
    const people = [...room.seats.filter((each) => each.person), ...room.spectators];
    // With only bots to wait for, the lobby would be a needless stop.
    const alone = session.hosting && seat !== null && people.length === 1;
    const place = rememberNext(session.room, next);
    const ready = alone && sendOnce(place, { type: "start" });
    Promise.allSettled([ready]).then(() => goTo(place));
  }, [going, next]);

  if (!next && !ownSeats(session.update).length && !session.hosting) return null;
  const go = async () => setGoing(next !== null || (await session.send({ type: "play_again" })));
  const again = next && !going ? "end.join_next" : "end.again";
  return (
    <PlainButton label={t(room.guided ? "end.real_game" : again)} class="primary" onClick={go} />
  );
}

/** What can follow the game: a series, or whatever its class does next. */
export function Onwards() {
  const { lesson, note, update } = useSession();
  if (lesson) return <lesson.Onwards />;
  const { guided, series_games } = update.room;
  return (
    <>
      <span class={note.value ? "problem" : "hint"}>
        {note.value ?? (guided || t("end.series", { count: series_games }))}
      </span>
      <PlayAgain />
    </>
  );
}

function TeamLine({ team }: { team: [Standing, ...Standing[]] }) {
  const session = useSession();
  const { view, room } = session.update;
  const [{ seat, rank, score }] = team;
  const { Score, scoreUnit } = session.gameTable;
  return (
    <li class={classes("result", rank === 1 && "winner")} data-colour={session.team(seat)}>
      <span class="rank">{formatNumber(rank)}</span>
      <span class="who">
        {team.map((each) => (
          <span key={each.seat} class="strip">
            <Avatar seat={each.seat} />
            <bdi class="clipped">{shownName(room.seats[each.seat])}</bdi>
            {!room.in_class && room.series_games > 1 && (
              <span class="tag">{t("seat.wins", { count: room.seats[each.seat]?.wins ?? 0 })}</span>
            )}
          </span>
        ))}
      </span>
      <div class="how">
        <Score view={view} seat={seat} />
      </div>
      <span class="score">
        <strong>{formatNumber(score)}</strong> {scoreUnit(score)}
      </span>
    </li>
  );
}

/** Partners share a line. */
export function byTeam(session: Session, standings: Standing[]) {
  const teams = new Map<number, [Standing, ...Standing[]]>();
  for (const standing of standings) {
    const team = session.team(standing.seat);
    if (!teams.get(team)?.push(standing)) teams.set(team, [standing]);
  }
  return [...teams.values()];
}

export function Standings({ of }: { of: Standing[] }) {
  return (
    <ol class="standings">
      {byTeam(useSession(), of).map((team) => (
        <TeamLine key={team[0].seat} team={team} />
      ))}
    </ol>
  );
}

export function Results({ onClose }: { onClose: () => void }) {
  const session = useSession();
  const { result, room, view } = session.update;
  const { Epilogue } = session.gameTable;
  if (!result) return null;
  const [replay, seats] = [`${roomPath(room.code)}/replay`, ownSeats(session.update)];
  const shared = seats.length > 1;
  const reviews = seats.map((seat) => (
    <Link key={seat} class="button" href={`${replay}#review=${seat}`}>
      {t(shared ? "end.review.named" : "end.review", { name: session.people.name(seat) })}
    </Link>
  ));
  return (
    <Dialog title={verdict(result, session.people)} class="wide results" onClose={onClose}>
      <Icon of="icon:laurels-trophy" class="trophy" />
      <p class="reason">{ending(room, result)}</p>
      {room.guided && <GuideEnding reason={result.reason} />}
      {shared && <p class="row reviews">{reviews}</p>}
      <Standings of={result.standings} />
      <ChangedHands />
      {Epilogue && <Epilogue view={view} />}
      <Shuffle />
      {/* These come a moment later, and here they push nothing out of sight. */}
      <div class="row spread">
        <PlayerSlot part="RatingChanges" />
        <PlayerSlot part="NextGame" />
      </div>
      <PlayerSlot part="WhoseDeviceLine" />
      <footer class="row">
        <PlainButton label={t("end.look")} onClick={onClose} />
        <Link class="button" href={replay}>
          {t("end.replay")}
        </Link>
        {!shared && reviews}
        <Onwards />
      </footer>
    </Dialog>
  );
}
