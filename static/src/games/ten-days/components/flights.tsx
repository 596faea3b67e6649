/** Each event as cards and tokens that travel. Figurines walk by themselves. */
import type { Card, GameEvent } from "../../../generated/ten-days";
import { type Flight, flying } from "../../../table/flights";
import type { People } from "../../../table/game";
import { CardBack, CardFace } from "./CardFace";
import { Token } from "./TileFace";

const face = flying((card: Card) => <CardFace card={card} />);

export function flights(event: GameEvent, { seat: viewer }: People): Flight[] | undefined {
  const handOf = (seat: number, card?: Card) =>
    seat === viewer ? [`hand-${card}`, "hand"] : `seat-${seat}`;
  const spent = (seat: number, card: Card, to = "discards") => face(card, handOf(seat, card), to);
  const tokens = (from: string, to: string, length = 1): Flight[] =>
    Array.from({ length }, () => ({ from, to, what: <Token /> }));
  switch (event.kind) {
    case "drew":
      if (event.seat === viewer) return;
      return [{ from: "deck", to: handOf(event.seat), what: <CardBack /> }];
    case "received":
      return [face(event.card, "deck", handOf(event.seat, event.card))];
    case "spent":
      return [spent(event.seat, event.card, event.pile)];
    case "discarded_to_move":
      return [spent(event.seat, event.card)];
    case "discarded_at_random":
      return event.cards.map((card) => spent(event.seat, card));
    case "stole":
      return [{ from: handOf(event.target), to: handOf(event.seat), what: <CardBack /> }];
    case "reshuffled":
      return [{ from: "discards", to: "deck", what: <CardBack /> }];
    case "searched":
      return tokens(`tile-${event.tile}`, `seat-${event.seat}`, Number(event.found));
    case "token_moved":
      return tokens(`tile-${event.origin}`, `tile-${event.to}`);
    case "tokens_added":
      return tokens("out_of_game", `tile-${event.tile}`, event.count);
    case "tokens_removed":
      return tokens(`tile-${event.tile}`, "out_of_game", event.count);
  }
}
