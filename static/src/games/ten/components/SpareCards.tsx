import type { Score } from "../../../generated/ten";
import { Piece } from "../../../table/pieces/Piece";
import { isWild, nameOf, numberOf, say, suitOf } from "../model/cards";
import type { Payment } from "../model/payment";
import { Tile } from "./CardFace";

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

/** The payer's cards, laid over the market so that each is large enough to touch. */
export function SpareCards({ payment }: { payment: Payment }) {
  const { cards, score } = payment.terms.payer;
  return (
    <section class="market spare-cards">
      <h2>
        {say("till.your_cards")} <small>{say("till.your_cards_help")}</small>
      </h2>
      <div class="laid-out">
        {cards.map((card, place) => {
          const spent = payment.mix.cards.includes(place);
          const scoring = scores(cards, place, score);
          return (
            <Piece
              key={place}
              label={scoring ? say("till.in_run", { card: nameOf(card) }) : nameOf(card)}
              chosen={spent}
              onClick={() => (spent ? payment.takeBack(place) : payment.add(place))}
            >
              <Tile card={card} />
              {scoring && <span class="adds">{say("till.run")}</span>}
              {spent && <span class="spent">{say("till.spent")}</span>}
            </Piece>
          );
        })}
      </div>
    </section>
  );
}
