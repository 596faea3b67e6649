/** What the viewer is about to pay for, and with what. The offers say which mixes will do. */

import type { GameAction, GameView, Proposal, Score } from "../../../generated/ten";
import { named, type Thing, whichOf } from "../../../table/interaction/controls";
import type { Interaction } from "../../../table/interaction/interaction";
import { isAmong, without } from "../../../table/interaction/offers";
import { admits, countOf, type Route } from "../../../table/interaction/routes";
import { isWild, numberOf, say, suitOf } from "./cards";
import type { TenTable } from "./controls";

/** In an action's `ones`, where the rest are cards. */
export const TOKEN = "token";

export const coin = named("coin");
export const ONE = coin(TOKEN);
export const BUST = coin("bust");

export type Paying = Extract<GameAction, { type: "buy" | "pay_bid" }>;

export const isPaying = (action: GameAction) => action.type === "buy" || action.type === "pay_bid";

export const stallOf = ({ market }: GameView, card: string) =>
  market.flatMap((row) => row.stalls).find((each) => each.card === card);

export const wareOf = ({ view }: TenTable, action: Paying) =>
  action.type === "pay_bid" ? view.auction : stallOf(view, action.card);

export const coinsOf = ({ bust_tokens, ones }: Pick<Proposal, "bust_tokens" | "ones">) => [
  ...Array<Thing>(bust_tokens).fill(BUST),
  ...ones.map(coin),
];

const copiesOf = (thing: Thing, coins: (Thing | null)[]) =>
  coins.filter((each) => each === thing).length;

const cardsAmong = (coins: Thing[]) =>
  coins.flatMap((each) => (each === ONE || each === BUST ? [] : (whichOf("coin", each) ?? [])));

/** Of equal cards, the first are the ones that score. */
export function scores(cards: string[], place: number, { rows }: Score): boolean {
  const card = cards[place] ?? "";
  const copy = place - cards.indexOf(card);
  if (isWild(card)) {
    return copy < rows.flatMap((row) => row.wilds).filter((wild) => wild.card === card).length;
  }
  const run = rows.find((row) => row.colour === suitOf(card))?.run ?? [];
  return copy === 0 && run.includes(numberOf(card) ?? 0);
}

/** What these coins come to, for the thing that the action pays for. */
export function billOf(table: TenTable, action: Paying, coins: Thing[]) {
  const [ware, payer] = [wareOf(table, action), table.view.seats[table.seat ?? -1]];
  if (!ware?.proposal || !payer) return null;
  const price = "price" in ware ? ware.price : ware.high_bid;
  const [cards, bustTokens] = [cardsAmong(coins), copiesOf(BUST, coins)];
  const proposed = cardsAmong(coinsOf(ware.proposal));
  const asProposed = cards.length === proposed.length && isAmong(cards, proposed);
  return {
    card: ware.card,
    price,
    payer,
    tokens: copiesOf(ONE, coins),
    bustTokens,
    cards,
    /** How much more is needed; below 0 when a bust token overpays. */
    short: price - coins.length - bustTokens * (table.view.bust_token_worth - 1),
    /** The change in score. Null if cards are spent that the engine has not weighed. */
    points: asProposed ? ware.proposal.points : cards.length ? null : ware.points,
  };
}

export type Bill = NonNullable<ReturnType<typeof billOf>>;

/** For the auction that the viewer has won, or the card of the market that they have chosen. */
export function billNow(table: TenTable, { routes, steps, picked }: Interaction<GameAction>) {
  const action = routes.find((route) => route.steps.length === steps.length)?.offer?.action;
  return action && isPaying(action) ? billOf(table, action, picked) : null;
}

export function verdict({ short, points }: Pick<Bill, "short" | "points">): string {
  if (short > 0) return say("till.short", { count: short });
  if (points === null) return say("till.may_shorten");
  if (points === 0) return say("till.no_points");
  return say(points > 0 ? "till.gains" : "till.loses", { count: Math.abs(points) });
}

type Paid = Pick<Interaction<GameAction>, "routes" | "picked">;

const routeWith = (routes: Route<GameAction>[], bustTokens: number) =>
  routes.find(({ together }) => together.length === bustTokens);

/** The ones cut down or made up to what an offer takes. Tokens give way, and fill in, first. */
function fitted(route: Route<GameAction>, ones: Thing[], added: Thing[] = []): Thing[] {
  const cards = ones.filter((one) => one !== ONE).reverse();
  const tokens = without(Array<Thing>(copiesOf(ONE, route.items)).fill(ONE), added);
  const all = [...added, ...cards, ...tokens];
  return [...route.together, ...all.slice(0, countOf(route)).reverse()];
}

/** The coin pushes out what it makes spare. Null if no offer has room for it. */
export function adding({ routes, picked }: Paid, added: Thing): Thing[] | null {
  const ones = picked.filter((each) => each !== BUST);
  const bustTokens = picked.length - ones.length;
  if (added === BUST) {
    const route = routeWith(routes, bustTokens + 1);
    return route ? fitted(route, ones) : null;
  }
  const wanted = Array<Thing>(copiesOf(added, ones) + 1).fill(added);
  const route = routes
    .filter((each) => each.together.length <= bustTokens && admits(each, wanted))
    .sort((one, other) => other.together.length - one.together.length)[0];
  return route ? fitted(route, without(ones, wanted), wanted) : null;
}

/** Tokens make up for whatever else is taken back. Null if nothing could make up for it. */
export function takingBack({ routes, picked }: Paid, taken: Thing): Thing[] | null {
  const left = without(picked, [taken]);
  if (taken === ONE) return left;
  const route = routeWith(routes, copiesOf(BUST, left));
  return route ? fitted(route, without(left, route.together)) : null;
}
