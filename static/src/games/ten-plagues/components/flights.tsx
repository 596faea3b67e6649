/** Each event as cards that travel. */
import type { GameEvent, PyramidCard } from "../../../generated/ten-plagues";
import { type Flight, flying } from "../../../table/flights";
import type { People } from "../../../table/game";
import { CardBack, CardFace, ExodusCard } from "./CardFace";
import { GoalFace } from "./GoalFace";

// A short phone has no capstone.
const EVENT_DECK = ["capstone", "track"];

const face = flying((card: string) => <CardFace card={card} />);
const goal = flying((card: PyramidCard) => <GoalFace card={card} />);
const back = (from: string, to: string): Flight => ({ from, to, what: <CardBack /> });

export function flights(event: GameEvent, { seat: viewer }: People): Flight[] | undefined {
  const held = (seat: number, card: string) =>
    seat === viewer ? [`hand-${card}`, "hand"] : `seat-${seat}`;
  const displayed = (card: string) => [`display-${card}`, "event"];
  switch (event.kind) {
    case "drew":
      return event.seat === viewer ? [] : [back("deck", `seat-${event.seat}`)];
    case "received":
      return event.cards.map((card) => face(card, "deck", held(event.seat, card)));
    case "took_discard":
      return [face(event.card, "discards", held(event.seat, event.card))];
    case "discarded":
      return [face(event.card, held(event.seat, event.card), "discards")];
    case "completed":
      return [
        ...event.cards.map((card) => face(card, held(event.seat, card), "tomb")),
        goal(event.pyramid_card, `place-${event.place}`, `seat-${event.seat}`),
      ];
    case "pyramid_card_dealt":
      return [goal(event.pyramid_card, EVENT_DECK, `place-${event.place}`)];
    case "pyramid_card_removed":
    case "pyramid_card_retired":
      return [goal(event.pyramid_card, `place-${event.place}`, "event")];
    case "cards_lost":
    case "entombed": {
      const { seat } = event;
      const from = (card: string) => (seat === null ? displayed(card) : held(seat, card));
      return event.cards.map((card) => face(card, from(card), "tomb"));
    }
    case "displayed":
      return event.cards.map((card) => face(card, "deck", displayed(card)));
    case "swapped":
      return [
        face(event.took, displayed(event.took), held(event.seat, event.took)),
        face(event.gave, held(event.seat, event.gave), displayed(event.gave)),
      ];
    case "card_passed":
      return [back(`seat-${event.giver}`, `seat-${event.receiver}`)];
    case "flipped":
      return [face(event.card, "deck", event.kept ? held(event.seat, event.card) : "event")];
    case "locusts_landed":
      return [face(event.card, "deck", "event")];
    case "discards_started":
      return [face(event.card, "deck", "discards")];
    case "reshuffled":
      return [back("discards", "deck"), back("tomb", "deck")];
    case "exodus_began":
      return [{ from: EVENT_DECK, to: "deck", what: <ExodusCard /> }];
    case "exodus_drawn":
      return [{ from: "deck", to: `seat-${event.seat}`, what: <ExodusCard /> }];
  }
}
