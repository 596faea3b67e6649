/** Which offer a thing on the table stands for, and why there may be none. */
import type { GameAction, GameView } from "../../../generated/ten";
import { offersOf, type Table } from "../../../table/game";

export type TenTable = Table<GameView, GameAction>;

export const offered = <Type extends GameAction["type"]>(table: TenTable, type: Type) =>
  offersOf(table, type)[0]?.action;

function whyNotNow({ view, seat }: TenTable): string | null {
  if (view.auction) return "auction_first";
  return view.turn === seat ? null : "not_your_turn";
}

export const whyNotBuy = (table: TenTable, obstacle: string | null) =>
  whyNotNow(table) ?? obstacle ?? "take_numbers_first";

/** The `glow` and `onClick` of the deck or of a reward. */
export function drawingMove(table: TenTable, type: "draw" | "take_numbers" | "take_currency") {
  const action = offered(table, type);
  const lack = type === "draw" ? "deck_empty" : "draw_first";
  const reason = whyNotNow(table) ?? (table.view.step === "buy" ? "buy_or_skip" : lack);
  return { glow: !!action, onClick: () => (action ? table.act(action) : table.explain(reason)) };
}
