/** The mix of a payment. Each change leaves nothing spare in it, as the rules demand. */
import type { Proposal, SeatView } from "../../../generated/ten";

export const TOKEN = "token";

export interface Mix {
  tokens: number;
  bustTokens: number;
  /** Places in the payer's collection, which tell equal cards apart. */
  cards: number[];
}

/** A token of either kind, or a card by its place. */
export type Coin = "tokens" | "bustTokens" | number;

export interface Terms {
  price: number;
  payer: SeatView;
  bustTokenWorth: number;
}

export const worthOf = (mix: Mix, { bustTokenWorth }: Terms) =>
  mix.tokens + mix.cards.length + mix.bustTokens * bustTokenWorth;

export function proposedMix({ bust_tokens, ones }: Proposal, { payer }: Terms): Mix {
  const cards: number[] = [];
  for (const one of ones.filter((each) => each !== TOKEN)) {
    // From the last copy backwards, since the first is the one shown as scoring.
    const taken = cards.filter((place) => payer.cards[place] === one).length;
    cards.push(payer.cards.lastIndexOf(one) - taken);
  }
  return { tokens: ones.length - cards.length, bustTokens: bust_tokens, cards };
}

export const cardsIn = (mix: Mix, { payer }: Terms) =>
  payer.cards.filter((_, place) => mix.cards.includes(place));

/** The fields of the action that pays. */
export const asPayment = (mix: Mix, terms: Terms) => ({
  bust_tokens: mix.bustTokens,
  ones: [...Array<string>(mix.tokens).fill(TOKEN), ...cardsIn(mix, terms)],
});

const plus = (mix: Mix, coin: Coin): Mix =>
  typeof coin === "number"
    ? { ...mix, cards: [...mix.cards, coin] }
    : { ...mix, [coin]: mix[coin] + 1 };

const minus = (mix: Mix, coin: Coin): Mix =>
  typeof coin === "number"
    ? { ...mix, cards: mix.cards.filter((place) => place !== coin) }
    : { ...mix, [coin]: mix[coin] - 1 };

function toppedUp(mix: Mix, terms: Terms): Mix {
  const short = Math.max(0, terms.price - worthOf(mix, terms));
  return { ...mix, tokens: Math.min(terms.payer.tokens, mix.tokens + short) };
}

/** Tokens make up for whatever else is taken back, as far as they go. */
export const without = (mix: Mix, coin: Coin, terms: Terms): Mix =>
  coin === "tokens" ? minus(mix, coin) : toppedUp(minus(mix, coin), terms);

/** The coin pushes out what it makes spare. Null if it could only be spare itself. */
export function including(mix: Mix, coin: Coin, terms: Terms): Mix | null {
  if (coin === "bustTokens" && mix.bustTokens * terms.bustTokenWorth >= terms.price) return null;
  let next = plus(mix, coin);
  while (worthOf(next, terms) > terms.price) {
    const others: Coin[] = [
      ...(next.tokens ? ["tokens" as const] : []),
      ...next.cards,
      ...(next.bustTokens ? ["bustTokens" as const] : []),
    ];
    const spare = others.find((other) => other !== coin);
    // Bust tokens give no change, so they alone may come to more than the price.
    if (spare === undefined) return coin === "bustTokens" ? next : null;
    next = minus(next, spare);
  }
  return toppedUp(next, terms);
}
