import { Piece } from "../../../table/pieces/Piece";
import { nameOf, say } from "../model/cards";
import { coin, scores } from "../model/payment";
import { Tile } from "./CardFace";
import type { TillProps } from "./Till";

/** The payer's cards, laid over the market so that each is large enough to touch. */
export function SpareCards({ bill, moveCoin }: Pick<TillProps, "bill" | "moveCoin">) {
  const { cards, score } = bill.payer;
  return (
    <section class="market spare-cards" data-in-play>
      <h2 class="strip">
        {say("till.your_cards")} <small>{say("till.your_cards_help")}</small>
      </h2>
      <div class="laid-out">
        {cards.map((card, place) => {
          // From the last copy backwards, since the first is the one shown as scoring.
          const spent =
            cards.lastIndexOf(card) - place < bill.cards.filter((each) => each === card).length;
          const scoring = scores(cards, place, score);
          return (
            <Piece
              key={place}
              label={scoring ? say("till.in_run", { card: nameOf(card) }) : nameOf(card)}
              chosen={spent}
              onClick={() => moveCoin(coin(card), !spent)}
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
