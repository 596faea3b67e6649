/** The table in words, at a live game or at a moment of a replay. */
import { t } from "../../i18n/words";
import { useTimeLeft } from "../../ui/time";
import { wordTimeLeft } from "../frame/deadline";
import { looksAway } from "../frame/waiting";
import { otherSeats } from "../game";
import { type Session, useSession } from "../session";
import { Section } from "./Blocks";
import { type Reading, sentences } from "./contract";

/** The time that a seat has for its turn, or for a window. A timer is read only on request. */
export function Clock({ seat }: { seat: number }) {
  const { update, receivedAt } = useSession();
  const window = update.waiting.includes(seat) ? update.window : null;
  const clock = update.clocks.find((each) => each.seat === seat);
  const left = useTimeLeft(window?.left_ms ?? clock?.left_ms, receivedAt, 500);
  if (left === null) return null;
  const time = wordTimeLeft(left, update.room.settings.by_turns);
  return <p role="timer">{t("text.clock", { time })}</p>;
}

function aboutSeat({ update: { room } }: Session, seat: number): string {
  const info = room.seats[seat];
  return sentences(
    info?.member === room.host && t("text.host"),
    info?.bot && t("text.bot", { level: t(`bot.${info.bot}`) }),
    info && looksAway(room, info) && t("text.away"),
    !!info?.missed && t("text.missed", { count: info.missed }),
    info?.passing && t("text.passing"),
  );
}

export function Description({ reading }: { reading: Reading<unknown, unknown> }) {
  const session = useSession();
  const { room } = session.update;
  const { seat, name } = session.people;
  const scores = room.seats.map((_, each) => [
    each === seat ? t("text.you", { name: name(each) }) : name(each),
    reading.score(each),
  ]);
  return (
    <>
      {seat !== null && <Section {...reading.own(seat)} />}
      {reading.areas.map((area) => (
        <Section key={area.title} {...area} />
      ))}
      {otherSeats(seat, room.seats.length).map((other) => (
        <Section
          key={other}
          title={name(other)}
          blocks={[...reading.player(other), aboutSeat(session, other)]}
        >
          <Clock seat={other} />
        </Section>
      ))}
      <Section
        title={t("text.scores")}
        blocks={[{ head: [t("text.player"), t("text.score")], rows: scores }]}
      />
    </>
  );
}
