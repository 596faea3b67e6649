/** Which things on the table stand for each offer. */

import type { GameAction, GameView } from "../../../generated/exodus";
import type { Table } from "../../../table/game";
import type { Controls, Thing } from "../../../table/interaction/controls";
import { inHand, named, whichOf } from "../../../table/interaction/controls";
import { offersOf } from "../../../table/interaction/offers";
import type { Play } from "../../../table/interaction/useInteraction";
import { kindOf } from "./cards";

export type ExodusTable = Table<GameView, GameAction>;
export type Props = { table: ExodusTable; play: Play<GameAction> };

const road = named("road");

export const ownSide = ({ view, seat }: ExodusTable) =>
  seat === null ? null : (view.seats[seat]?.side ?? null);

export function stepsOf(table: ExodusTable, action: GameAction): Thing[] {
  switch (action.type) {
    case "draw":
      return ["deck"];
    case "take_discard":
      return ["discards"];
    case "discard":
    case "give_up":
      return [inHand(action.card), "discards"];
    case "call_right":
      return [inHand(action.card), "rights"];
    case "play_trial":
      return [inHand(action.card), road(action.side)];
    case "play_miles":
    case "play_help":
      return [inHand(action.card), road(ownSide(table))];
    case "extend":
      return ["signpost", "extend"];
    case "pass":
      return [];
  }
}

/** The cards that have a better use than the discard pile. */
export const playable = (table: ExodusTable) =>
  (["play_miles", "play_help", "play_trial", "call_right"] as const).flatMap((type) =>
    offersOf(table, type).map(({ action }) => action.card),
  );

function whyNotNow({ view, seat }: ExodusTable): string {
  if (view.window) return "window_open";
  if (view.turn !== seat) return "not_your_turn";
  if (view.step === "draw") return "draw_first";
  if (view.step === "play") return "already_drawn";
  return view.step === "discard" ? "must_discard" : "interrupted";
}

function whyNot(table: ExodusTable, thing: Thing, card: string | undefined): string {
  const { view } = table;
  const now = whyNotNow(table);
  if (whichOf("hand", thing)) return now;
  if (card && kindOf(card) === "right") return thing === "discards" ? "rights_stay" : "wrong_kind";
  if (now === "draw_first" && thing === "discards") {
    return view.discards.length ? "must_draw_from_deck" : "no_discards";
  }
  if (now !== "already_drawn" || thing === "deck") return now;
  if (!card) return "pick_a_card";
  const misplacedTrial = kindOf(card) === "trial" && thing !== "rights";
  return view.obstacles[card] ?? (misplacedTrial ? "not_a_rival" : "wrong_kind");
}

export const controlsOf = (table: ExodusTable): Controls<GameAction> => ({
  ways({ action }) {
    const steps = stepsOf(table, action);
    if (action.type === "pass") return [];
    // A window that asks about the longer journey needs no signpost to raise the question.
    if (action.type === "extend" && table.view.window?.reason === "extension") {
      return [{ steps: ["extend"] }, { steps }];
    }
    if (action.type !== "discard") return [{ steps }];
    return [{ steps, rank: -1, quiet: table.view.step === "play" && playable(table).length > 0 }];
  },
  whyNot: (thing, { steps }) => whyNot(table, thing, whichOf("hand", steps[0])),
});
