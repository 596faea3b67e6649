/** What the viewer is about to pay for, and with what. */
import { useEffect, useState } from "preact/hooks";
import type { GameAction, Proposal } from "../../../generated/ten";
import { offersOf } from "../../../table/game";
import {
  asPayment,
  type Coin,
  cardsIn,
  including,
  type Mix,
  proposedMix,
  type Terms,
  without,
  worthOf,
} from "./mix";
import { offered, type TenTable } from "./moves";

interface Bill {
  action: Extract<GameAction, { type: "buy" | "pay_bid" }>;
  card: string;
  price: number;
  proposal: Proposal;
  /** What the card adds to the score if no cards are spent. */
  points: number | null;
}

export interface Payment {
  card: string;
  terms: Terms;
  mix: Mix;
  /** How much more is needed; below 0 when a bust token overpays. */
  short: number;
  /** The change in score. Null if the mix spends cards that the engine has not weighed. */
  points: number | null;
  /** The payer's cards are laid out to choose from. */
  choosingCards: boolean;
  chooseCards(open: boolean): void;
  add(coin: Coin): void;
  takeBack(coin: Coin): void;
  confirm(): void;
}

/** Names a payment, so that a hint marks the button only once the mix is the one that it means. */
export const paymentAnchor = (card: string, paid: { bust_tokens: number; ones: string[] }) =>
  ["pay", card, paid.bust_tokens, ...[...paid.ones].sort()].join("-");

export const anchorOf = ({ card, mix, terms }: Payment) =>
  `pay ${paymentAnchor(card, asPayment(mix, terms))}`;

export function billFor(table: TenTable, chosen: string | null): Bill | null {
  const { auction, market } = table.view;
  const payBid = offered(table, "pay_bid");
  if (payBid && auction?.proposal) {
    return { ...auction, action: payBid, price: auction.high_bid, proposal: auction.proposal };
  }
  const buy = offersOf(table, "buy").find(({ action }) => action.card === chosen)?.action;
  const stall = market.flatMap((row) => row.stalls).find(({ card }) => card === chosen);
  return buy && stall?.proposal ? { ...stall, action: buy, proposal: stall.proposal } : null;
}

function pointsFor(bill: Bill, mix: Mix, terms: Terms): number | null {
  const spent = cardsIn(mix, terms).join();
  if (spent === cardsIn(proposedMix(bill.proposal, terms), terms).join()) {
    return bill.proposal.points;
  }
  return spent ? null : bill.points;
}

/** For the auction that the viewer has won, or else the `chosen` card of the market. */
export function usePayment(table: TenTable, chosen: string | null): Payment | null {
  const bill = billFor(table, chosen);
  const [changed, setChanged] = useState<{ card: string; mix: Mix } | null>(null);
  const [choosingCards, chooseCards] = useState(false);
  useEffect(() => {
    if (changed && changed.card !== bill?.card) setChanged(null);
    if (!bill) chooseCards(false);
  });
  const payer = table.view.seats[table.seat ?? -1];
  if (!bill || !payer) return null;

  const { card, price } = bill;
  const terms = { price, payer, bustTokenWorth: table.view.bust_token_worth };
  const mix = changed?.card === card ? changed.mix : proposedMix(bill.proposal, terms);
  const short = price - worthOf(mix, terms);
  function change(next: Mix | null) {
    table.explain(next ? null : "pays_too_much");
    if (next) setChanged({ card, mix: next });
  }
  return {
    card,
    terms,
    mix,
    short,
    points: pointsFor(bill, mix, terms),
    choosingCards,
    chooseCards,
    add: (coin) => change(including(mix, coin, terms)),
    takeBack: (coin) => change(without(mix, coin, terms)),
    confirm: () =>
      short > 0
        ? table.explain("pays_too_little")
        : table.act({ ...bill.action, ...asPayment(mix, terms) }),
  };
}
