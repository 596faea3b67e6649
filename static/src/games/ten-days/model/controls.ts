/** Which things on the table stand for each offer. */

import type { Card, Play as CardPlay, GameAction, GameView } from "../../../generated/ten-days";
import type { Offer, Table } from "../../../table/game";
import type { Controls, Thing, Way } from "../../../table/interaction/controls";
import { inHand, named, whichOf } from "../../../table/interaction/controls";
import type { Interaction } from "../../../table/interaction/interaction";
import { offersOf } from "../../../table/interaction/offers";
import type { Play } from "../../../table/interaction/useInteraction";

export type DaysTable = Table<GameView, GameAction>;
export type DaysPlay = Play<GameAction>;

export const tileAt = named("tile");

export const ownTile = ({ view, seat }: DaysTable) =>
  seat === null ? null : (view.seats[seat]?.tile ?? null);

export const playsOf = (table: DaysTable, card: Card) =>
  offersOf(table, "play").filter(({ action }) => action.card === card);

/** The card that is picked up, and whether it is to be discarded for a step and not played. */
export function heldIn(table: DaysTable, { steps }: Pick<Interaction<GameAction>, "steps">) {
  const card = whichOf("hand", steps[0]) as Card | undefined;
  return card && { card, walking: steps[1] === "walk" || playsOf(table, card).length === 0 };
}

export type Held = NonNullable<ReturnType<typeof heldIn>>;

function wayToPlay(table: DaysTable, { action, pick }: Offer<CardPlay>): Way<GameAction> {
  const { card, origin, target } = action;
  const { seats, pending_search: search } = table.view;
  const spoilable = search?.finds && search.seat !== table.seat ? search : null;
  const hand = inHand(card);
  if (target !== null) {
    const steps = [hand, [`seat-${target}`, tileAt(seats[target]?.tile)]];
    return { steps, item: tileAt, suggested: !!pick && target === spoilable?.seat };
  }
  if (card === "winds_of_change") {
    return { steps: [hand, tileAt(origin)], item: tileAt, suggested: origin === spoilable?.tile };
  }
  if (!pick) return { steps: [hand, ["play", tileAt(ownTile(table))]] };
  const more = playsOf(table, card).some((other) => (other.pick?.count ?? 0) > pick.count);
  return { steps: [hand], item: tileAt, confirm: more ? "only_this" : undefined };
}

function waysOf(table: DaysTable, offer: Offer<GameAction>): Way<GameAction>[] {
  const { action } = offer;
  switch (action.type) {
    case "place":
      return [{ steps: [tileAt(action.tile)] }];
    case "move":
      return [{ steps: [[...(action.to === action.origin ? ["stay"] : []), tileAt(action.to)]] }];
    case "search":
      return [{ steps: [["search", tileAt(action.origin)]] }];
    case "end_turn":
      return [{ steps: ["end_turn"] }];
    case "play":
      return [wayToPlay(table, { ...offer, action })];
    case "discard_to_move": {
      const steps = [inHand(action.card), ...(playsOf(table, action.card).length ? ["walk"] : [])];
      return [{ steps, item: tileAt, quiet: true, rank: -1 }];
    }
    case "pass":
      return [];
  }
}

const OUT_OF_STEP: Record<string, string> = {
  place: "no_such_tile",
  move: "too_far",
  search: "search_next",
  gear: "already_searched",
};

function whyNot(table: DaysTable, thing: Thing, now: Interaction<GameAction>): string {
  const held = heldIn(table, now);
  if (whichOf("hand", thing)) return "not_offered";
  if (!held) {
    if (table.view.window) return table.awaited ? "pick_a_card" : "window_open";
    return (table.awaited && OUT_OF_STEP[table.view.step]) || "not_your_turn";
  }
  if (held.walking) return "one_step_only";
  if (now.steps.length > 1) return "next_to_the_picked";
  if (now.routes.some(({ steps }) => steps[1]?.includes(thing))) return "crowded_tile";
  if (now.effects.has("play")) return "own_tile_only";
  if (playsOf(table, held.card)[0]?.action.target !== null) return "no_target_there";
  return held.card === "winds_of_change" ? "no_token_there" : "out_of_reach";
}

export const controlsOf = (table: DaysTable): Controls<GameAction> => ({
  ways: (offer) => waysOf(table, offer),
  whyNot: (thing, now) => whyNot(table, thing, now),
  window: "react",
});
