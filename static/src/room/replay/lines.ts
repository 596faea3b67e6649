import { t } from "../../i18n/words";
import type { LogLine } from "../../table/game";
import { changedHands } from "../../table/results/ChangedHands";
import { ending as howItEnded, verdict } from "../../table/results/Results";
import { seatOf, type Told, type Viewpoint } from "./footage";
import type { Player } from "./player";

/** What happened at a moment, as sentences. Like a live log, it is worded by the latest view. */
export function linesAt(
  { ending, reel }: Player,
  at: number,
  told: Told,
  viewpoint: Viewpoint,
): LogLine[] {
  const { view, room, result } = ending.update;
  const people = { ...ending.people, seat: seatOf(viewpoint) };
  const lines = (view ? told : []).flatMap(
    (event) => ending.gameTable.describe(event, people, view, ending.sources) ?? [],
  );
  if (at === 0) {
    const notes = changedHands(ending).map((text) => ({ text }));
    lines.unshift({ text: t("replay.start"), major: true }, ...notes);
  }
  if (at === reel.last && result) {
    const wins = verdict(result, { ...people, seat: null });
    lines.push({ text: `${wins} ${howItEnded(room, result)}`, major: true });
  }
  return lines;
}
