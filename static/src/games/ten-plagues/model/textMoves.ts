/** The offers in words, and what each would do for the goals. */

import type { GameAction, Place } from "../../../generated/ten-plagues";
import { formatList } from "../../../i18n/words";
import { otherSeats } from "../../../table/game";
import { offersOf } from "../../../table/interaction/offers";
import { type Line, sentences, type Wording } from "../../../table/text/contract";
import { listOf, numberOf, plagueOf, say, titleOf } from "./cards";
import { coach } from "./coach";
import { type PlaguesTable, placesOf } from "./controls";
import { labelGoal } from "./goals";
import { drawPrompt } from "./prompt";
import { chanceOf, FLIPS } from "./wildBeasts";

/** The goals of which something is true, under a message; nothing if there are none. */
function goalsWhere({ view }: PlaguesTable, key: string, wanted: (place: Place) => unknown): Line {
  const goals = placesOf(view)
    .filter(wanted)
    .map(({ card }) => say("text.quoted", { goal: labelGoal(card) }));
  return goals.length > 0 && say(key, { goals: formatList(goals) });
}

/** A goal that is further off than this is no reason to keep a card. */
const NEAR = 2;

const useOf = (table: PlaguesTable, card: string) =>
  goalsWhere(
    table,
    "text.counts",
    ({ progress }) => progress && progress.missing <= NEAR && progress.towards.includes(card),
  );

export function promptOf(table: PlaguesTable): string {
  const [{ action, pick } = {}] = table.offers;
  switch (action?.type) {
    case "draw":
    case "take_discard":
      return drawPrompt(table);
    case "discard":
    case "discard_to_complete":
      return (
        goalsWhere(table, "text.can_complete", ({ progress }) => progress?.spare.length) ||
        say("prompt.discard")
      );
    case "name_plague":
    case "name_number":
      return say("prompt.guess");
    case "remove_pyramid_card":
      return say("prompt.hail");
    case "give_up":
      return say(pick ? `text.give_up.${action.plague}` : `prompt.nothing.${action.plague}`);
    default:
      return say(`text.prompt.${action?.type}`);
  }
}

function detail(table: PlaguesTable, action: GameAction): Line {
  const { view } = table;
  // With a shuffle among the flips, cards that were placed come back into play.
  const chance = (matches: (card: string) => boolean) =>
    view.deck >= FLIPS &&
    say("text.chance", { percent: Math.round(100 * chanceOf(view, matches)) });
  switch (action.type) {
    case "take_discard":
      return goalsWhere(table, "text.helps", ({ progress }) => progress?.discard_helps);
    case "discard": {
      const forgone = offersOf(table, "discard_to_complete").length > 0;
      return sentences(forgone && say("text.forgone"), useOf(table, action.card));
    }
    case "discard_to_complete":
      return goalsWhere(table, "text.then", ({ progress }) =>
        progress?.spare.includes(action.card),
      );
    case "swap":
      return useOf(table, action.give);
    case "name_plague":
      return chance((card) => plagueOf(card) === action.plague);
    case "name_number":
      return chance((card) => numberOf(card) === action.number);
    default:
      return null;
  }
}

export function movesOf(table: PlaguesTable): Wording<GameAction> {
  const places = placesOf(table.view);
  const placeOf = (id: string) => places.find(({ card }) => card.id === id);
  const others = otherSeats(table.seat, table.view.seats.length).map(table.name);
  const item = (card: string) => {
    const use = useOf(table, card);
    return use ? say("text.card", { card: titleOf(card), use }) : titleOf(card);
  };
  return {
    group({ action }) {
      const place = action.type === "complete" && placeOf(action.pyramid_card);
      return say(`text.group.${action.type}`, {
        card: action.type === "swap" ? titleOf(action.take) : "",
        goal: place ? labelGoal(place.card) : "",
      });
    },
    move: (action) =>
      action.type === "discard_to_complete"
        ? say("text.discard_to_complete", { card: titleOf(action.card) })
        : coach.move(action, table),
    detail: (action) => detail(table, action),
    picking({ action, pick }) {
      const from = (pick?.from ?? []) as string[];
      const way = say("text.among", { cards: listOf(from) });
      if (action.type === "pass_cards") {
        const slots = [
          say("text.left", { name: others[0] ?? "" }),
          say("text.right", { name: others.at(-1) ?? "" }),
        ];
        return { way: say("text.group.pass_cards"), item, slots };
      }
      if (action.type !== "complete") return pick?.count === 1 ? undefined : { way, item };
      const towards = placeOf(action.pyramid_card)?.progress?.towards ?? [];
      const cards = towards.every((card) => from.includes(card)) ? towards : from;
      return { way, item: titleOf, proposal: cards.slice(0, pick?.count) };
    },
    rank({ action }) {
      if (action.type !== "discard_to_complete") return 0;
      const spared = places.filter(({ progress }) => progress?.spare.includes(action.card));
      return Math.max(0, ...spared.map(({ card }) => card.points));
    },
  };
}
