import { useRef } from "preact/hooks";
import { formatClock, formatList, t } from "../../i18n/words";
import { textMode } from "../../lib/preferences";
import { useLanding } from "../../ui/landing";
import { useTimeLeft } from "../../ui/time";
import { CoachSlot } from "../coach/CoachSlot";
import { PromptLine } from "../frame/PromptLine";
import { otherSeats } from "../game";
import { tableOf } from "../Play";
import { type Session, useSession } from "../session";
import { sourcesOf } from "../sources";
import { Blocks, Section } from "./Blocks";
import { type GameText, sentences } from "./contract";
import { useKeptFocus } from "./focus";
import { Moves } from "./Moves";
import { History, News } from "./Story";

/** The time that a seat has for its turn, or for a window. A timer is read only on request. */
function Clock({ seat }: { seat: number }) {
  const { update, receivedAt } = useSession();
  const window = update.waiting.includes(seat) ? update.window : null;
  const clock = update.clocks.find((each) => each.seat === seat);
  const left = useTimeLeft(window?.left_ms ?? clock?.left_ms, receivedAt, 500);
  return left === null ? null : <p role="timer">{t("text.clock", { time: formatClock(left) })}</p>;
}

/** It names no step of another's turn, so that it is read out once for the whole of it. */
function whoseTurn({ update: { turn, seat }, people }: Session): string {
  if (turn === null || turn === seat) return t("text.others");
  return t("text.their_turn", { name: people.name(turn) });
}

function aboutSeat({ update: { room } }: Session, seat: number): string {
  const info = room.seats[seat];
  return sentences(
    info?.member === room.host && t("text.host"),
    info?.bot && t("text.bot", { level: t(`bot.${info.bot}`) }),
    info?.away && t("text.away"),
    info?.passing && t("text.passing"),
  );
}

function leave(): void {
  document.querySelector<HTMLElement>(".text-switch")?.focus();
  textMode.set(false);
}

export function Page({ read }: { read: GameText<unknown, unknown, unknown> }) {
  const session = useSession();
  const table = tableOf(session);
  const { seat, name, awaited, waiting } = table;
  const { room, status } = session.update;
  const reading = read(table, sourcesOf(session));
  const [page, start] = [useRef<HTMLElement>(null), useLanding({ evenAtFirst: true })];
  useKeptFocus(page, start.ref);
  const scores = room.seats.map((_, each) => [
    each === seat ? t("text.you", { name: name(each) }) : name(each),
    reading.score(each),
  ]);
  const awaiting = !awaited && status !== "finished" && waiting.length > 0;

  return (
    <main ref={page} class="text-mode">
      {/* Before the prompt, so that a move is heard before what it calls for. */}
      <News aside={reading.aside} />
      <section>
        <h2 {...start}>{t(seat === null ? "text.now" : "text.your_move")}</h2>
        <PromptLine prompt={awaited ? reading.prompt() : whoseTurn(session)} />
        {seat !== null && <Clock seat={seat} />}
        <CoachSlot table={table} />
        <div>
          <Blocks blocks={reading.now} />
          {awaiting && <p>{t("text.waiting", { names: formatList(waiting.map(name)) })}</p>}
        </div>
        <Moves table={table} wording={reading.moves} />
      </section>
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
      <History aside={reading.aside} />
      <button type="button" class="button" onClick={leave}>
        {t("text.leave")}
      </button>
    </main>
  );
}
