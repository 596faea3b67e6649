import type { GameEvent } from "../../../../generated/black-death";
import type { Flight } from "../../../../table/flights";
import type { People } from "../../../../table/game";
import { CardBack, CardFace } from "./CardFace";

const DECK = ["deck", "effects"];

/** Only cards fly. Units move within the map, so that they follow its zoom. */
export function flights(event: GameEvent, people: People): Flight[] | undefined {
  switch (event.kind) {
    case "played": {
      const seat = `seat-${event.seat}`;
      const from = event.seat === people.seat ? [`hand-${event.card}`, seat] : seat;
      return [{ from, to: "effects", what: <CardFace card={event.card} /> }];
    }
    case "drew":
      if (event.seat === people.seat) return undefined;
      return [{ from: DECK, to: `seat-${event.seat}`, what: <CardBack /> }];
    case "received": {
      const what = <CardFace card={event.card} />;
      return [{ from: DECK, to: `hand-${event.card}`, what, becomes: true }];
    }
  }
}
