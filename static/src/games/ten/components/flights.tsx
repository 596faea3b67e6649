/** Each event as cards and tokens that travel. */
import type { GameEvent } from "../../../generated/ten";
import { type Flight, flying } from "../../../table/flights";
import { isWild } from "../model/cards";
import { CardFace } from "./CardFace";
import { BustToken, Token } from "./Tokens";

/** A handful stands for any more, so that paying four rivals is not a swarm. */
const MOST_TOKENS_FLYING = 3;

const card = flying((name: string) => <CardFace card={name} />);

const tokens = (count: number, what: Flight["what"], from: string, to: string): Flight[] =>
  Array.from({ length: Math.min(count, MOST_TOKENS_FLYING) }, () => ({ from, to, what }));

export function flights(event: GameEvent): Flight[] | undefined {
  switch (event.kind) {
    case "drew":
      return [
        { ...card(event.card, "deck", isWild(event.card) ? "block" : "drawn"), becomes: true },
      ];
    case "busted":
      return tokens(1, <BustToken />, "tableau", `seat-${event.seat}`);
    case "took_numbers":
      return event.cards.map((each) => card(each, [each, "tableau"], `collection-${event.seat}`));
    case "sent_to_market":
      return event.cards.map((each) => card(each, [each, "tableau"], [`stall-${each}`, "market"]));
    case "tokens_gained":
      return tokens(event.gained, <Token />, "tableau", `seat-${event.seat}`);
    case "paid":
      return [
        ...tokens(event.tokens, <Token />, `seat-${event.seat}`, "market"),
        ...tokens(event.bust_tokens, <BustToken />, `seat-${event.seat}`, "market"),
        ...event.cards.map((each) => card(each, `collection-${event.seat}`, "market")),
      ];
    case "took_wild":
      return [card(event.card, "block", `collection-${event.seat}`)];
    case "bought":
      return [card(event.card, [`stall-${event.card}`, "block"], `collection-${event.seat}`)];
  }
}
