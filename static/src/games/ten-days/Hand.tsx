import type { Card } from "../../generated/ten-days";
import { classes } from "../../kit/classes";
import { Piece } from "../../kit/Piece";
import { type Aim, playsOf } from "./aiming";
import { CardFace } from "./CardFace";
import { labelOf, say } from "./cards";
import type { DaysTable } from "./task";

// How many different cards fit at full size on a phone, and on a laptop.
const FEW = 4;
const SEVERAL = 10;
const ROOM_FOR_ADVICE = 7;

interface Props {
  table: DaysTable;
  aim: Aim | null;
  onTouch: (card: Card) => void;
}

/** Equal cards are stacked, so even the biggest hand has at most fifteen things to touch. */
export function Hand({ table, aim, onTouch }: Props) {
  const { hand, step } = table.view;
  const stacks = [...new Set(hand)];
  return (
    <ul
      class={classes("hand", stacks.length > FEW && "several", stacks.length > SEVERAL && "many")}
      style={{ "--abreast": Math.min(SEVERAL / 2, Math.ceil(stacks.length / 2)) }}
      data-anchor="hand"
    >
      {stacks.map((card) => {
        const count = hand.filter((held) => held === card).length;
        return (
          <li key={card}>
            <Piece
              class={classes(count > 1 && "stacked")}
              label={labelOf(card, count)}
              anchor={`hand-${card}`}
              glow={!aim && playsOf(table, card).length > 0}
              chosen={aim?.card === card}
              onClick={() => onTouch(card)}
            >
              <CardFace card={card} />
              {count > 1 && <span class="copies">{say("card.copies", { count })}</span>}
            </Piece>
          </li>
        );
      })}
      {stacks.length <= ROOM_FOR_ADVICE && (
        <li class="advice">
          {say(hand.length > 0 ? "hand.advice" : step === "place" ? "hand.undealt" : "hand.empty")}
        </li>
      )}
    </ul>
  );
}
