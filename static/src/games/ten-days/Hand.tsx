import type { Card } from "../../generated/ten-days";
import { classes } from "../../kit/classes";
import { Piece } from "../../kit/Piece";
import { type Aim, playsOf } from "./aiming";
import { CardFace } from "./CardFace";
import { labelOf, say } from "./cards";
import type { DaysTable } from "./task";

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
  const abreast = (rows: number) => Math.max(1, Math.ceil(stacks.length / rows));
  const advice = hand.length > 0 ? "advice" : step === "place" ? "undealt" : "empty";
  return (
    <ul
      class="hand"
      style={{
        "--in-one-row": abreast(1),
        "--in-two-rows": abreast(2),
        "--in-three-rows": abreast(3),
      }}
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
          <p>{say(`hand.${advice}`)}</p>
        </li>
      )}
    </ul>
  );
}
