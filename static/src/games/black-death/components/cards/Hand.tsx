import { classes } from "../../../../lib/classes";
import { inHand } from "../../../../table/interaction/controls";
import { Piece } from "../../../../table/pieces/Piece";
import { Pile } from "../../../../table/pieces/Pile";
import { heldIn } from "../../model/controls";
import { ruleOf, say, titleOf } from "../../model/words";
import type { Scene } from "../scene";
import { CardBack, CardFace } from "./CardFace";

// How many cards fit beside the deck at full size, and how many with their titles.
const FEW = 1;
const SEVERAL = 3;

export function Hand({ table, play }: Scene) {
  const { hand, deck } = table.view;
  return (
    <ul
      class={classes("hand", hand.length > SEVERAL ? "many" : hand.length > FEW + 1 && "several")}
      aria-label={say("table.hand")}
      data-anchor="hand"
      data-in-play
    >
      {hand.map((card, index) => {
        const piece = play.piece(inHand(card));
        return (
          <li key={`${card} ${index}`}>
            <Piece
              label={say("table.card", {
                card: titleOf(card),
                rule: ruleOf(card, table.components),
              })}
              {...piece}
              glow={!heldIn(play) && play.effects.get(inHand(card))?.route.offer !== undefined}
              chosen={piece.chosen && index === hand.indexOf(card)}
            >
              <CardFace card={card} />
            </Piece>
          </li>
        );
      })}
      {hand.length === 0 && <li class="advice">{say("table.no_cards")}</li>}
      {hand.length <= FEW && (
        <li class="deck" data-anchor="deck">
          <span class="unseen">{say("table.deck")}</span>
          <Pile count={deck}>
            <CardBack />
          </Pile>
        </li>
      )}
    </ul>
  );
}
