/** Which offer each place on the table stands for, given the card that is picked up. */
import type { GameAction, GameView } from "../../../generated/exodus";
import type { Table } from "../../../table/game";
import { kindOf } from "./cards";

export type ExodusTable = Table<GameView, GameAction>;
export type Place = "deck" | "discards" | "rights" | `road-${number}`;

export interface Places {
  /** Whether touching the place would make a move. */
  open(place: Place): boolean;
  touch(place: Place): void;
}

export const ownSide = ({ view, seat }: ExodusTable) =>
  seat === null ? null : (view.seats[seat]?.side ?? null);

export function placeOf(table: ExodusTable, action: GameAction): Place | null {
  switch (action.type) {
    case "draw":
      return "deck";
    case "take_discard":
    case "discard":
    case "give_up":
      return "discards";
    case "call_right":
      return "rights";
    case "play_trial":
      return `road-${action.side}`;
    case "play_miles":
    case "play_help":
      return `road-${ownSide(table) ?? 0}`;
    default:
      return null;
  }
}

export const cardPlayed = (action: GameAction) =>
  "card" in action && action.type !== "take_discard" ? action.card : null;

/** The moves for a card of the hand or, for null, those that need none. */
export function movesWith(table: ExodusTable, card: string | null): Map<Place, GameAction> {
  const moves = new Map<Place, GameAction>();
  for (const { action } of table.offers) {
    const place = placeOf(table, action);
    if (place && cardPlayed(action) === card) moves.set(place, action);
  }
  return moves;
}

export const canPlay = (table: ExodusTable, card: string) =>
  [...movesWith(table, card).keys()].some((place) => place !== "discards");

/** Why the turn's step allows no card to be picked up, or no card to be drawn. */
export function whyNotNow({ view, seat }: ExodusTable): string {
  if (view.window) return "window_open";
  if (view.turn !== seat) return "not_your_turn";
  if (view.step === "draw") return "draw_first";
  if (view.step === "play") return "already_drawn";
  return view.step === "discard" ? "must_discard" : "interrupted";
}

export function whyNotThere(table: ExodusTable, place: Place, card: string | null): string {
  const { view } = table;
  const now = whyNotNow(table);
  if (card && kindOf(card) === "right") return place === "discards" ? "rights_stay" : "wrong_kind";
  if (now === "draw_first" && place === "discards") {
    return view.discards.length ? "must_draw_from_deck" : "no_discards";
  }
  if (now !== "already_drawn" || place === "deck") return now;
  if (!card) return "pick_a_card";
  const misplacedTrial = kindOf(card) === "trial" && place !== "rights";
  return view.obstacles[card] ?? (misplacedTrial ? "not_a_rival" : "wrong_kind");
}
