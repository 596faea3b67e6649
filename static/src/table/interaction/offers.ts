/** What may be played is read from the offers, here and nowhere else. */
import type { Offer } from "../game";

/** The offers of one type of action. */
export function offersOf<Action extends { type: string }, Type extends Action["type"]>(
  table: { offers: Offer<Action>[] },
  type: Type,
) {
  return table.offers.filter((offer) => offer.action.type === type) as Offer<
    Extract<Action, { type: Type }>
  >[];
}

/** The offer's action, with the picked items or the text in its open field. */
export function filled<Action>({ action, pick, text }: Offer<Action>, value: unknown): Action {
  const field = (pick ?? text)?.field;
  return field ? { ...action, [field]: value } : action;
}

/** A whole action for each different item of an offer that picks one. */
export const singly = <Action>(offer: Offer<Action>) =>
  [...new Set(offer.pick?.from)].map((item) => filled(offer, [item]));

/** What is left of `all` when one is taken away for each of `some`. */
export function without<Item>(all: Item[], some: Item[]): Item[] {
  const left = [...all];
  for (const item of some) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

export const isAmong = <Item>(some: Item[], all: Item[]) => without(some, all).length === 0;

export const pickedIn = ({ pick }: Offer<unknown>, action: unknown): unknown[] =>
  (pick && Object(action)[pick.field]) ?? [];

/** Whether the action is one that this offer allows. */
export function allows(offer: Offer<unknown>, action: unknown): boolean {
  const same = ([field, value]: [string, unknown]) =>
    JSON.stringify(Object(action)[field]) === JSON.stringify(value);
  const picked = pickedIn(offer, action);
  const { count = 0, from = [] } = offer.pick ?? {};
  const fixed = Object.entries(Object(offer.action));
  return fixed.every(same) && picked.length === count && isAmong(picked, from);
}
