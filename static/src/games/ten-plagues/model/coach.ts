/** Hints and tips: a move in words, and where on the table it is made. */
import type { GameAction, GameView } from "../../../generated/ten-plagues";
import type { Coach } from "../../../table/coach/contract";
import { listOf, nameOf, pointsOf, say, titleOf } from "./cards";
import { wordGoal } from "./goals";
import { placesOf } from "./tasks/task";

const held = (cards: string[]) => cards.map((card) => `hand-${card}`);
const placeOf = (view: GameView, id: unknown) =>
  `place-${view.pyramid.findIndex((place) => place?.card.id === id)}`;

function goalOf(view: GameView, id: unknown): string {
  const place = placesOf(view).find(({ card }) => card.id === id);
  return place ? wordGoal(place.card.goal) : "";
}

/** Richest first, which is the one that the table proposes. */
const readyPlaces = (view: GameView) =>
  placesOf(view)
    .filter(({ progress }) => progress?.missing === 0)
    .sort((a, b) => b.card.points - a.card.points);

/** The goal to touch before this discard, if the one that the table proposes needs the card. */
function otherGoal(view: GameView, card: string): string | undefined {
  const ready = readyPlaces(view).filter(({ progress }) => progress?.spare.length);
  const sparing = ready.find(({ progress }) => progress?.spare.includes(card));
  return sparing === ready[0] ? undefined : sparing?.card.id;
}

function wordMove(action: GameAction, view: GameView): string {
  const key = `move.${action.type}`;
  switch (action.type) {
    case "draw":
      return say(key);
    case "take_discard":
    case "discard":
      return say(key, { card: titleOf(action.card) });
    case "discard_to_complete": {
      const goal = otherGoal(view, action.card);
      const values = { card: titleOf(action.card), goal: goalOf(view, goal) };
      return say(goal ? "move.discard_for_goal" : key, values);
    }
    case "complete":
      return say(key, { goal: goalOf(view, action.pyramid_card), cards: listOf(action.cards) });
    case "swap":
      return say(key, { give: titleOf(action.give), take: titleOf(action.take) });
    case "pass_cards": {
      const [first = "", second = ""] = action.cards.map(titleOf);
      return say(key, { first, second });
    }
    case "name_plague":
      return say(key, { plague: nameOf(action.plague) });
    case "name_number":
      return say(key, { number: action.number });
    case "give_up":
      return action.cards.length ? say(key, { cards: listOf(action.cards) }) : say("move.show");
    case "remove_pyramid_card":
      return say(key, { goal: goalOf(view, action.pyramid_card) });
  }
}

function marksOf(action: GameAction, view: GameView): string[] {
  switch (action.type) {
    case "draw":
      return ["deck"];
    case "take_discard":
      return ["discards"];
    case "discard":
      return held([action.card]);
    case "discard_to_complete": {
      const goal = otherGoal(view, action.card);
      return [...held([action.card]), ...(goal ? [placeOf(view, goal)] : [])];
    }
    case "complete":
      return [placeOf(view, action.pyramid_card), ...held(action.cards)];
    case "swap":
      return [`display-${action.take}`, ...held([action.give])];
    case "pass_cards":
    case "give_up":
      return held(action.cards);
    case "name_plague":
      return [`guess-${action.plague}`];
    case "name_number":
      return [`guess-${action.number}`];
    case "remove_pyramid_card":
      return [placeOf(view, action.pyramid_card)];
  }
}

function spotlightOf(tip: string, view: GameView): string[] {
  switch (tip) {
    case "goal":
    case "study":
      return view.pyramid.map((_, index) => `place-${index}`);
    case "take":
      return ["discards"];
    case "draw":
      return ["deck"];
    case "ready":
    case "lay":
      return readyPlaces(view).map(({ card }) => placeOf(view, card.id));
    case "discard":
    case "lice":
      return ["hand"];
    case "exodus":
      return ["track"];
    default:
      return ["event"];
  }
}

export const coach: Coach<GameView, GameAction> = {
  move: (action, { view }) => wordMove(action, view),
  marks: (action, { view }) => marksOf(action, view),
  reason: ({ kind, values }, { view }) =>
    say(`reason.${kind}`, {
      ...values,
      goal: goalOf(view, values.goal),
      points: pointsOf(Number(values.points ?? 0)),
    }),
  spotlight: (tip, { view }) => spotlightOf(tip, view),
};
