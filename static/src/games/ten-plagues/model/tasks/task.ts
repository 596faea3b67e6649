/** What the table asks of the viewer now, and what touching each thing would do. */
import type { GameAction, GameView, Place } from "../../../../generated/ten-plagues";
import type { Offer, Table } from "../../../../table/game";

export type PlaguesTable = Table<GameView, GameAction>;
export type PileName = "deck" | "discards" | "tomb";

export interface Touch {
  glow?: boolean;
  chosen?: boolean;
  /** A word or two on the piece: what will become of it. */
  tag?: string;
  onClick(): void;
}

export interface TaskButton {
  label: string;
  action: GameAction;
  /** Primary unless it says otherwise. */
  tone?: "plain" | "danger";
}

export interface Task {
  prompt: string | null;
  buttons?: TaskButton[];
  /** The goal whose cards are marked in the hand. */
  aim?: Place;
  /** Why a thing that the task does not answer for cannot be played. */
  whyNot: string;
  card?(card: string): Touch | undefined;
  goal?(place: Place): Touch | undefined;
  pile?(name: PileName): Touch | undefined;
  /** What an Event lays out to choose from: a card, a Plague or a number. */
  option?(option: string): Touch;
}

/** The table, and what the viewer has touched on it without yet making a move. */
export interface Hold {
  table: PlaguesTable;
  /** Null until something is touched, so that a task can propose a choice. */
  picked: string[] | null;
  /** `ready` says that the choice can now be confirmed. */
  pick(picked: string[] | null, ready?: boolean): void;
  studied: Place | undefined;
  study(place: Place): void;
}

export const placesOf = (view: GameView) => view.pyramid.filter((place) => place !== null);

/** Whether these cards are all in the offer's pool. */
export const within = ({ pick }: Offer<GameAction>, cards: string[]) =>
  cards.every((card) => pick?.from.includes(card));

export const fills = (offer: Offer<GameAction>, cards: string[]) =>
  within(offer, cards) && cards.length === (offer.pick?.count ?? 0);

export const plays = (table: PlaguesTable, action: GameAction): Touch => ({
  glow: true,
  onClick: () => table.act(action),
});

export const refuses = (table: PlaguesTable, reason: string): Touch => ({
  onClick: () => table.explain(reason),
});

/** One of several things, of which the viewer lifts one at a time. */
export function oneOf({ picked, pick }: Hold, item: string): Touch {
  const chosen = picked?.[0] === item;
  return { glow: !picked, chosen, onClick: () => pick(chosen ? null : [item], !chosen) };
}
