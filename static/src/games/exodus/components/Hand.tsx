import { classes } from "../../../lib/classes";
import { Piece } from "../../../table/pieces/Piece";
import { labelOf, say } from "../model/cards";
import { canPlay, type ExodusTable, movesWith } from "../model/moves";
import { CardFace } from "./CardFace";
import { Player } from "./Players";

/** One card of the hand. `copy` tells equal cards apart, so that only one of them is lifted. */
export interface Held {
  card: string;
  copy: number;
}

const heldCards = (hand: string[]): Held[] =>
  hand.map((card, index) => ({ card, copy: index - hand.indexOf(card) }));

export const isSame = (a: Held, b: Held | null) => a.card === b?.card && a.copy === b.copy;

interface Props {
  table: ExodusTable;
  seat: number;
  chosen: Held | null;
  onTouch: (held: Held) => void;
}

export function Hand({ table, seat, chosen, onTouch }: Props) {
  const { hand, drawn, step } = table.view;
  // Any card can be discarded, so that glows only when nothing better can be done.
  const mustDiscard = step !== "play" || !hand.some((card) => canPlay(table, card));
  const glows = (card: string) =>
    !chosen && (canPlay(table, card) || (mustDiscard && movesWith(table, card).size > 0));
  return (
    <div class="place">
      <Player table={table} seat={seat} />
      <ul class="hand" data-anchor="hand">
        {heldCards(hand).map((held, index) => {
          const fresh = held.card === drawn && index === hand.lastIndexOf(drawn);
          const lifted = isSame(held, chosen);
          return (
            <li key={`${held.card}-${held.copy}`}>
              <Piece
                label={labelOf(held.card)}
                anchor={classes(`hand-${held.card}`, fresh && "drawn")}
                glow={glows(held.card)}
                chosen={lifted}
                onClick={() => onTouch(held)}
              >
                <CardFace card={held.card} />
                {fresh && <span class="tag fresh">{say("card.new")}</span>}
              </Piece>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
