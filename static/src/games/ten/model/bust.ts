import type { GameEvent, TableauView } from "../../../generated/ten";
import { isWild } from "./cards";
import type { TenTable } from "./controls";

/**
 * The tableau that has just bust, until the next card is drawn. The engine clears it in the same
 * move, so it is read from the log: otherwise nobody would see the card that did it.
 */
export function lastBust(table: TenTable): { seat: number; tableau: TableauView } | null {
  const events = table.events as GameEvent[];
  const kinds = events.map(({ kind }) => kind);
  const last = kinds.lastIndexOf("drew");
  const fatal = events[last];
  if (fatal?.kind !== "drew" || kinds[last + 1] !== "busted") return null;
  const cards = events
    .slice(kinds.lastIndexOf("turn_began", last) + 1, last + 1)
    .flatMap((event) => (event.kind === "drew" && !isWild(event.card) ? [event.card] : []));
  const { seat, total, currency } = fatal;
  return { seat, tableau: { ...table.view.tableau, cards, total, currency } };
}
