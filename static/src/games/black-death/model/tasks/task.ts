/** What the player can do now, as the map, the close-up and the prompt line show it. */
import type { ComponentChildren } from "preact";
import type { Card } from "../../../../generated/black-death";
import type { Offer } from "../../../../table/game";
import type { Place } from "../atlas";
import type { PlagueTable } from "../match";

/** What touching a square, or a whole region, does. */
export interface Touch {
  /** What it does, in words. */
  label: string;
  /** A few characters for the map: the odds or the cost. */
  tag?: string;
  /** How that figure adds up. */
  sum?: string[];
  /** Touching a region takes its square of highest rank. */
  rank?: number;
  chosen?: boolean;
  /** Possible, but not what the eye should be drawn to. */
  faint?: boolean;
  /** It only changes a selection, so a finger need not confirm it. */
  reversible?: boolean;
  act(): void;
}

export interface Button {
  name: string;
  label: ComponentChildren;
  primary?: boolean;
  /** For a switch, whether it is on. */
  on?: boolean;
  press(): void;
}

export interface Task {
  prompt: string | null;
  buttons: Button[];
  squares?: Map<number, Touch>;
  regions?: Map<number, Touch>;
  /** The region whose neighbours must all be in view. */
  centre?: Place;
  /** The region whose way off the map can be taken. */
  exit?: { place: Place | undefined; act(): void };
  /** The lines that a War! would close. */
  lines?: number[];
  /** Why any other region cannot be touched. */
  why: string;
}

/** What the player has chosen so far, and not yet sent. */
export interface Draft {
  card?: Card;
  squares?: number[];
  region?: number;
  lines?: number[];
  trade?: boolean;
}

export interface Drafting {
  table: PlagueTable;
  draft: Draft;
  setDraft(draft: Draft | null): void;
}

export const pickable = (offer: Offer<unknown> | undefined) =>
  (offer?.pick?.from ?? []).filter((item) => typeof item === "number");

export const touchesOf = (numbers: number[], touch: (number: number) => Touch) =>
  new Map(numbers.map((number) => [number, touch(number)]));

const byRank = (one: Touch, other: Touch) => (other.rank ?? 0) - (one.rank ?? 0);

/** What touching a region does, when no one square of it is meant. */
export function bestTouch(task: Task, place: Place): Touch | undefined {
  const touches = place.squares.flatMap(({ number }) => task.squares?.get(number) ?? []);
  return task.regions?.get(place.number) ?? touches.sort(byRank)[0];
}

/** The region that most deserves a look. */
export function bestPlace(table: PlagueTable, task: Task): Place | undefined {
  const [best] = [...(task.squares ?? [])].sort(([, one], [, other]) => byRank(one, other));
  return table.atlas.placeOf(best?.[0]);
}

export const modifierOf = (table: PlagueTable, square: number) =>
  table.atlas.placeOf(square)?.squares.find(({ number }) => number === square)?.modifier ?? 0;
