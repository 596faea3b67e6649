import type { AuctionView } from "../../../generated/ten";
import { goodsInWords, nameOf, say } from "./cards";
import type { TenTable } from "./controls";
import type { Bill } from "./payment";

function forPayment({ view }: TenTable, { card, short, ...mix }: Bill): string {
  if (short > 0) return say("prompt.short", { count: short });
  const cards = mix.cards.length ? [say("count.cards", { count: mix.cards.length })] : [];
  const goods = goodsInWords(mix.tokens, mix.bustTokens, cards);
  return say(view.auction ? "prompt.pay_bid" : "prompt.pay", { card: nameOf(card), goods });
}

function forOwnMove({ view }: TenTable): string {
  if (view.auction) return forOwnBid(view.auction);
  if (view.step === "buy") return say(view.last_round ? "prompt.last_buy" : "prompt.buy");
  if (view.deck === 0) return say("prompt.last_reward");
  return say(view.rewards ? "prompt.draw_or_stop" : "prompt.draw");
}

const forOwnBid = ({ card, high_bid }: AuctionView) =>
  say(high_bid ? "prompt.beat" : "prompt.open_bidding", { card: nameOf(card), bid: high_bid });

export function promptFor(table: TenTable, payment: Bill | null): string | null {
  const [awaited] = table.waiting;
  if (awaited === undefined) return null;
  if (payment) return forPayment(table, payment);
  if (table.awaited) return forOwnMove(table);
  return say(`prompt.others.${table.view.step}`, { name: table.name(awaited) });
}
