/** What the table knows of each card. Its name is `<suit>_<rank>`, and either may be `any`. */

import type { Colour } from "../../../generated/ten";
import { formatList, formatNumber, wordsOf } from "../../../i18n/words";

export const say = wordsOf("ten");

export type Suit = Colour | "any" | "currency";

export const COLOURS: Colour[] = ["red", "blue", "orange", "green"];
export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const EMBLEMS: Record<Suit, string> = {
  red: "icon:hearts",
  blue: "icon:water-drop",
  orange: "icon:round-star",
  green: "icon:shamrock",
  any: "icon:jester-hat",
  currency: "icon:two-coins",
};

export const suitOf = (card: string) => card.split("_")[0] as Suit;

/** Null for a wild that stands for any number. */
export const numberOf = (card: string) => Number(card.split("_")[1]) || null;

export const isWild = (card: string) => card.includes("any");

export function rankOf(card: string): string {
  const number = numberOf(card);
  return number ? formatNumber(number) : say("card.any_rank");
}

export function nameOf(card: string): string {
  const [suit, number] = [suitOf(card), numberOf(card)];
  if (suit === "any") return number ? say("card.number_wild", { number }) : say("card.all_wild");
  if (suit === "currency") return say("card.currency", { number: number ?? 0 });
  const colour = say(`colour.${suit}`);
  return number ? say("card.number", { colour, number }) : say("card.colour_wild", { colour });
}

export const namesOf = (cards: string[]) => formatList(cards.map(nameOf));

/** What a wild can stand for, in words. */
export function powerOf(wild: string): string {
  const [suit, number] = [suitOf(wild), numberOf(wild)];
  if (suit !== "any") return say("power.colour_wild", { colour: say(`colour.${suit}`) });
  return number ? say("power.number_wild", { number }) : say("power.all_wild");
}

/** A payment as a phrase. `cards` are worded already. */
export function goodsInWords(tokens: number, bustTokens: number, cards: string[]): string {
  return formatList([
    ...(tokens ? [say("count.tokens", { count: tokens })] : []),
    ...(bustTokens ? [say("count.bust_tokens", { count: bustTokens })] : []),
    ...cards,
  ]);
}
