import { useState } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { inHand } from "../../../table/interaction/controls";
import { Piece } from "../../../table/pieces/Piece";
import { labelOf, say } from "../model/cards";
import type { Props } from "../model/controls";
import { CardFace } from "./CardFace";
import { Player } from "./Players";

export function Hand({ table, seat, play }: Props & { seat: number }) {
  const { hand, drawn } = table.view;
  // Equal cards are one thing, but only the copy that was pressed is lifted.
  const [pressedCopy, setPressedCopy] = useState(0);
  return (
    <div class="place">
      <Player table={table} seat={seat} />
      <ul class="hand" data-anchor="hand">
        {hand.map((card, index) => {
          const fresh = card === drawn && index === hand.lastIndexOf(card);
          const copy = index - hand.indexOf(card);
          const piece = play.piece(inHand(card));
          function onClick() {
            setPressedCopy(copy);
            if (!piece.chosen || copy === pressedCopy) piece.onClick();
          }
          return (
            <li key={`${card}-${copy}`}>
              <Piece
                label={labelOf(card)}
                anchor={classes(piece.anchor, fresh && "drawn")}
                glow={piece.glow}
                chosen={piece.chosen && copy === pressedCopy}
                onClick={onClick}
              >
                <CardFace card={card} />
                {fresh && <span class="tag fresh sticker">{say("card.new")}</span>}
              </Piece>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
