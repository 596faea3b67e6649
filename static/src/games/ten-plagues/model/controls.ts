/** Which things on the table stand for each offer. */

import type { GameAction, GameView, Place } from "../../../generated/ten-plagues";
import type { Offer, Table } from "../../../table/game";
import type { Controls, Thing, Way } from "../../../table/interaction/controls";
import { inHand, whichOf } from "../../../table/interaction/controls";
import type { Interaction } from "../../../table/interaction/interaction";
import { offersOf } from "../../../table/interaction/offers";
import type { Play } from "../../../table/interaction/useInteraction";

export type PlaguesTable = Table<GameView, GameAction>;
export type PlaguesPlay = Play<GameAction>;

export const placesOf = (view: GameView) => view.pyramid.filter((place) => place !== null);

/** Where a Pyramid card lies. */
export const placeOf = (view: GameView, id: unknown): Thing =>
  `place-${view.pyramid.findIndex((place) => place?.card.id === id)}`;

export const placeAt = (view: GameView, thing: Thing | undefined) =>
  view.pyramid[Number(whichOf("place", thing))] ?? undefined;

export const spares = (place: Place | undefined, card: string) =>
  Boolean(place?.progress?.spare.includes(card));

/** The goals that this turn can complete, richest first. */
export function readyPlaces(table: PlaguesTable): Place[] {
  const laying = offersOf(table, "complete").map(({ action }) => action.pyramid_card);
  const discarding = offersOf(table, "discard_to_complete").length > 0;
  return placesOf(table.view)
    .filter(({ card, progress }) =>
      discarding ? progress?.spare.length : laying.includes(card.id),
    )
    .sort((a, b) => b.card.points - a.card.points);
}

/** The ready goal that the player is studying, or else the richest. A hint narrows the choice. */
export function aimOf(table: PlaguesTable, studied?: string): Place | undefined {
  const { hinted } = table;
  const ready = readyPlaces(table).filter(
    (place) => hinted?.type !== "discard_to_complete" || spares(place, hinted.card),
  );
  return ready.find(({ card }) => card.id === studied) ?? ready[0];
}

function waysOf(table: PlaguesTable, offer: Offer<GameAction>, aim?: Place): Way<GameAction>[] {
  const { view } = table;
  const { action, pick } = offer;
  switch (action.type) {
    case "draw":
      return [{ steps: ["deck"] }];
    case "take_discard":
      return [{ steps: ["discards"] }];
    case "discard": {
      const hand = inHand(action.card);
      if (!aim) return [{ steps: [hand], fingerConfirms: ["discard", "discards"] }];
      // The discard comes before a completion, so it is here that one could be thrown away.
      const button = spares(aim, action.card) ? "only_discard" : "discard_anyway";
      return [{ steps: [hand, button], quiet: true, rank: -1 }];
    }
    case "discard_to_complete":
      if (!spares(aim, action.card)) return [];
      return [{ steps: [inHand(action.card), ["discard_and_complete", "discards"]] }];
    case "complete": {
      const place = placeOf(view, action.pyramid_card);
      return [
        {
          steps: [place],
          suggested: action.pyramid_card === aim?.card.id,
          item: inHand,
          picking: "free",
          proposal: placeAt(view, place)?.progress?.towards.map(inHand),
          confirm: ["complete", place, "tomb"],
        },
      ];
    }
    case "swap":
      return [{ together: [`display-${action.take}`, inHand(action.give)], confirm: "swap" }];
    case "pass_cards":
      return [{ item: inHand, picking: "slots", confirm: "pass_cards" }];
    case "name_plague":
      return [{ steps: [`guess-${action.plague}`, "guess"] }];
    case "name_number":
      return [{ steps: [`guess-${action.number}`, "guess"] }];
    case "remove_pyramid_card":
      return [{ steps: [placeOf(view, action.pyramid_card), "remove"] }];
    case "give_up": {
      if (!pick) return [{ steps: ["show"] }];
      const way = { item: inHand, confirm: ["entomb", "tomb"] };
      const forced = table.offers.length === 1 && pick.from.length === pick.count;
      return [forced ? { ...way, picking: "fixed", proposal: pick.from.map(inHand) } : way];
    }
  }
}

function whyNot(table: PlaguesTable, thing: Thing, now: Interaction<GameAction>): string {
  const { view } = table;
  const [card, place] = [whichOf("hand", thing), placeAt(view, thing)];
  if (!table.awaited) {
    if (view.choice) return "already_chosen";
    return view.event?.kind === "boils" ? "safe_from_boils" : "not_your_turn";
  }
  if (view.event) {
    const full = now.chosen.has(thing) ? "no_choice" : now.ready && "enough";
    return (card && (view.obstacles[card] ?? full)) || "answer_the_plague";
  }
  if (view.step === "draw") {
    return thing === "discards" ? (view.discard_pile_obstacle ?? "no_discards") : "draw_first";
  }
  if (place && !readyPlaces(table).includes(place)) return place.obstacle ?? "cards_missing";
  if (view.step === "complete") {
    return card ? "not_for_goal" : place || thing === "tomb" ? "goal_not_met" : "must_complete";
  }
  if (place) return "discard_first";
  return thing === "discards" && now.steps.length ? "would_lose_completion" : "discard_next";
}

export const controlsOf = (table: PlaguesTable, aim = aimOf(table)): Controls<GameAction> => ({
  ways: (offer) => waysOf(table, offer, aim),
  whyNot: (thing, now) => whyNot(table, thing, now),
});
