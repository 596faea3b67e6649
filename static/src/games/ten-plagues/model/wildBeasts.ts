import type { GameView } from "../../../generated/ten-plagues";
import { NUMBERS, PLAGUES } from "./cards";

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
