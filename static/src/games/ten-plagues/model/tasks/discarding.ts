/** The discard comes before a completion, so it is here that one could be thrown away. */
import type { GameAction, Place } from "../../../../generated/ten-plagues";
import { byTouch } from "../../../../lib/presses";
import { offersOf } from "../../../../table/game";
import { pointsOf, say, titleOf } from "../cards";
import { wordGoal } from "../goals";
import { type Hold, oneOf, placesOf, plays, refuses, type Task, type Touch } from "./task";

/** The goal that the viewer touched if it is among these, or else the richest. */
export const preferred = (places: Place[], { studied }: Hold) =>
  places.find((place) => place.card.id === studied?.card.id) ??
  [...places].sort((a, b) => b.card.points - a.card.points)[0];

const spares = (place: Place, card: string) => Boolean(place.progress?.spare.includes(card));
const wording = ({ card }: Place) => ({ goal: wordGoal(card.goal), points: pointsOf(card.points) });

/** A finger may land on the wrong card, so its choice waits to be confirmed. */
function discardable(hold: Hold, card: string): Touch {
  const lift = oneOf(hold, card);
  return {
    ...lift,
    onClick: () => (byTouch() ? lift.onClick() : hold.table.act({ type: "discard", card })),
  };
}

function ordinary(hold: Hold): Task {
  const card = hold.picked?.[0];
  const task = { whyNot: "discard_next", card: (each: string) => discardable(hold, each) };
  if (!card) return { ...task, prompt: say("prompt.discard") };
  const action: GameAction = { type: "discard", card };
  return {
    ...task,
    prompt: say("prompt.confirm_discard", { card: titleOf(card) }),
    buttons: [{ label: say("button.discard"), action }],
    pile: (name) => (name === "discards" ? plays(hold.table, action) : undefined),
  };
}

function beforeCompleting(hold: Hold, ready: Place[], aim: Place): Task {
  const { table, picked } = hold;
  const card = picked?.[0];
  const task: Task = {
    prompt: say("prompt.can_complete", wording(aim)),
    whyNot: "discard_next",
    aim,
    card: (each) => ({ ...oneOf(hold, each), glow: !picked && spares(aim, each) }),
    goal(place) {
      if (place === aim) return { ...refuses(table, "discard_first"), chosen: true };
      if (!ready.includes(place)) return refuses(table, place.obstacle ?? "cards_missing");
      return { glow: true, onClick: () => hold.study(place) };
    },
  };
  if (!card) return task;

  const discard: GameAction = { type: "discard", card };
  const values = { card: titleOf(card), ...wording(aim) };
  const commit = offersOf(table, "discard_to_complete").find(({ action }) => action.card === card);
  if (commit && spares(aim, card)) {
    return {
      ...task,
      prompt: say("prompt.discard_then_complete", values),
      buttons: [
        { label: say("button.discard_and_complete"), action: commit.action },
        { label: say("button.only_discard"), action: discard, tone: "plain" },
      ],
      pile: (name) => (name === "discards" ? plays(table, commit.action) : undefined),
    };
  }
  return {
    ...task,
    prompt: say(commit ? "prompt.needed_or_switch" : "prompt.needed", values),
    buttons: [{ label: say("button.discard_anyway"), action: discard, tone: "danger" }],
    pile: (name) => (name === "discards" ? refuses(table, "would_lose_completion") : undefined),
  };
}

export function discarding(hold: Hold): Task {
  const ready = placesOf(hold.table.view).filter((place) => place.progress?.spare.length);
  const aim = preferred(ready, hold);
  return aim ? beforeCompleting(hold, ready, aim) : ordinary(hold);
}
