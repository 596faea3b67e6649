import type { GameAction, GameView } from "../../../../generated/ten-plagues";
import { formatNumber } from "../../../../i18n/words";
import { NUMBERS, nameOf, numberOf, PLAGUES, plagueOf, say } from "../cards";
import { type Hold, oneOf, type Task } from "./task";

export const FLIPS = 3;

/** The chance of a match, if any card that the viewer cannot place is as likely as another. */
export function chanceOf(view: GameView, matches: (card: string) => boolean): number {
  const known = view.seats.flatMap((seat) => seat.known);
  const placed = new Set([...view.hand, ...view.discards, ...view.tomb, ...known]);
  const unseen = PLAGUES.flatMap((plague) => NUMBERS.map((number) => `${plague}_${number}`)).filter(
    (card) => !placed.has(card),
  );
  const misses = unseen.filter((card) => !matches(card)).length;
  let allMiss = 1;
  for (let flip = 0; flip < FLIPS; flip++) {
    allMiss *= Math.max(0, misses - flip) / Math.max(1, unseen.length - flip);
  }
  return 1 - allMiss;
}

export function guessing(hold: Hold): Task {
  const { view } = hold.table;
  const task: Task = {
    prompt: say("prompt.guess"),
    whyNot: "answer_the_plague",
    option: (option) => oneOf(hold, option),
  };
  const named = hold.picked?.[0];
  if (!named) return task;

  const plague = PLAGUES.find((each) => each === named);
  const number = Number(named);
  const action: GameAction = plague
    ? { type: "name_plague", plague }
    : { type: "name_number", number };
  const guess = plague ? nameOf(plague) : formatNumber(number);
  const chance = chanceOf(view, (card) => plagueOf(card) === plague || numberOf(card) === number);
  // With a shuffle among the flips, cards that were placed come back into play.
  const key = view.deck < FLIPS ? "prompt.confirm_guess" : "prompt.guess_chance";
  return {
    ...task,
    prompt: say(key, { guess, percent: Math.round(chance * 100) }),
    buttons: [{ label: say("button.guess"), action }],
  };
}
