/** Each event as cards that travel. */
import type { GameEvent } from "../../../generated/exodus";
import type { Flight } from "../../../table/flights";
import type { People } from "../../../table/game";
import { CardBack, CardFace } from "./CardFace";

export function flights(event: GameEvent, { seat: viewer }: People): Flight[] | undefined {
  const played = (seat: number, card: string, to: string): Flight[] => [
    { from: seat === viewer ? `hand-${card}` : `seat-${seat}`, to, what: <CardFace card={card} /> },
  ];
  const gained = (seat: number, from: string, what: Flight["what"]): Flight[] => [
    { from, to: seat === viewer ? ["drawn", "hand", `seat-${seat}`] : `seat-${seat}`, what },
  ];
  switch (event.kind) {
    case "drew":
      return gained(event.seat, "deck", <CardBack />);
    case "took_discard":
      return gained(event.seat, "discards", <CardFace card={event.card} />);
    case "travelled":
      return played(event.seat, event.card, `caravan-${event.side}`);
    case "helped":
    case "trial_played":
      return played(event.seat, event.card, `trials-${event.side}`);
    case "discarded":
      return played(event.seat, event.card, "discards");
    case "right_called":
      return played(event.seat, event.card, `right-${event.card}`);
    case "trials_cleared":
      return event.cards.map((card) => ({
        from: `trials-${event.side}`,
        to: "discards",
        what: <CardFace card={card} />,
      }));
    case "reshuffled":
      return [{ from: "discards", to: "deck", what: <CardBack /> }];
  }
}
