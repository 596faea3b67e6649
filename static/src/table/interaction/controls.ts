/** The contract between the interaction model and a game: which things stand for each offer. */
import type { Offer } from "../game";
import type { Interaction } from "./interaction";

/** Something to press, named by its `data-anchor`. */
export type Thing = string;

/** A thing, or several that mean the same. A hint marks the first. */
export type Step = Thing | Thing[];

/** One way to play an offer: press its steps in order, then pick its things, then confirm. */
export interface Way<Action> {
  steps?: Step[];
  /** Picked in any order, besides the items of the offer's `pick`. */
  together?: Thing[];
  /** The thing for an item of the offer's `pick`. Null for a blank, which fills up the count. */
  item?(item: never): Thing | null;
  /** What is picked to begin with. */
  proposal?: Thing[];
  /**
   * Ordinarily a pick too many takes the place of the oldest. With `slots` each pick keeps its
   * place in the order, `free` allows any mix on the way to a right one, and `fixed` no change.
   */
  picking?: "slots" | "free" | "fixed";
  /** Sends the move once all is picked. Without it, the last step or pick does. */
  confirm?: Step;
  /** A finger may miss, so its last press waits for one of these, or for the same thing again. */
  fingerConfirms?: Thing[] | "again";
  /** Its last step is taken for the player, who can still change it. */
  suggested?: boolean;
  /** Possible, but its first step does not glow. */
  quiet?: boolean;
  /** Where ways share their things, the highest is played. The keyboard is led to it first. */
  rank?: number;
  /** One of `singly(offer)`, where the picked item is among the steps. */
  action?: Action;
}

export interface Controls<Action> {
  /** None for an offer that is played elsewhere, as a window's Pass is. */
  ways(offer: Offer<Action>): Way<Action>[];
  /** The `why.*` words for a press that does nothing, from the view's step and obstacles. */
  whyNot(thing: Thing, now: Interaction<Action>): string;
  /** Things that can be picked up to be read, even when they cannot be played. */
  readable?: Thing[];
  /**
   * `hold` asks for more time in a window when something is picked up. `react` also does so when
   * one opens, and puts the thing down when it closes. Others see it, so use neither unless any
   * card can be picked up.
   */
  window?: "hold" | "react";
}

export const named =
  (kind: string) =>
  (which: unknown): Thing =>
    `${kind}-${which}`;

/** A card of the viewer's hand. */
export const inHand = named("hand");

/** The `which` of a thing of this kind. */
export const whichOf = (kind: string, thing: Thing | undefined) =>
  thing?.startsWith(`${kind}-`) ? thing.slice(kind.length + 1) : undefined;
