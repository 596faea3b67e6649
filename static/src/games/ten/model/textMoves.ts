/** The offers in words: what each would give, and what it would cost. */

import type { GameAction } from "../../../generated/ten";
import type { Offer } from "../../../table/game";
import { type Line, type Picking, sentences, type Wording } from "../../../table/text/contract";
import { nameOf, namesOf, say } from "./cards";
import { coach } from "./coach";
import type { TenTable } from "./controls";
import { currencyTerms, labelOf, numbersTerms } from "./labels";
import { billOf, coinsOf, isPaying, type Paying, scores, TOKEN, verdict, wareOf } from "./payment";

function outcome(table: TenTable, action: Paying): Line {
  const bill = billOf(table, action, coinsOf(action));
  if (!bill) return null;
  return sentences(verdict(bill), bill.short < 0 && say("till.no_change", { count: -bill.short }));
}

function detail(table: TenTable, action: GameAction): Line {
  const { rewards, turn, tableau, seats } = table.view;
  if (isPaying(action)) return outcome(table, action);
  if (action.type === "bid") {
    return action.amount > (seats[table.seat ?? -1]?.purse ?? 0) && say("text.needs_cards");
  }
  if (action.type === "take_numbers" && rewards) {
    const { collected } = rewards.numbers;
    const cards = namesOf(collected) || say("table.no_cards");
    const { gain, rest } = numbersTerms(rewards.numbers);
    return say("text.numbers", { cards, gain, rest });
  }
  if (action.type !== "take_currency" || !rewards) return null;
  const { gain, rest } = currencyTerms(rewards.currency, turn, tableau.currency);
  return say("text.currency", { gain, rest });
}

function picking(table: TenTable, { action, pick }: Offer<GameAction>) {
  const payer = table.view.seats[table.seat ?? -1];
  const ware = isPaying(action) && wareOf(table, action);
  if (!ware || !pick || !payer || !isPaying(action)) return undefined;
  const goods = "price" in ware ? labelOf(ware) : nameOf(ware.card);
  const count = action.bust_tokens;
  const needed = (card: string) => scores(payer.cards, payer.cards.lastIndexOf(card), payer.score);
  const held = pick.from as string[];
  const cheapest = [...held].sort(
    (a, b) => Number(a !== TOKEN && needed(a)) - Number(b !== TOKEN && needed(b)),
  );
  return {
    way: count ? say("text.with_bust", { goods, count }) : goods,
    item(one) {
      if (one === TOKEN) return say("count.tokens", { count: 1 });
      return needed(one) ? say("till.in_run", { card: nameOf(one) }) : nameOf(one);
    },
    proposal:
      ware.proposal?.bust_tokens === count ? ware.proposal.ones : cheapest.slice(0, pick.count),
  } satisfies Picking<string>;
}

export const movesOf = (table: TenTable): Wording<GameAction> => ({
  group: ({ action, anytime }) => say(anytime ? "bidding.pass_ahead" : `text.group.${action.type}`),
  move: (action) => coach.move(action, table),
  detail: (action) => detail(table, action),
  picking: (offer) => picking(table, offer),
  rank({ action }) {
    const ware = isPaying(action) && wareOf(table, action);
    if (!ware || !isPaying(action)) return 0;
    // The table's own way to pay for each card comes before all the other ways.
    const proposed = ware.proposal?.bust_tokens === action.bust_tokens;
    return proposed ? (ware.points ?? 0) + 1 : 0;
  },
});
