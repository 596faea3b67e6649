import type { Card } from "../../../../generated/black-death";
import { classes } from "../../../../lib/classes";
import { Piece } from "../../../../table/pieces/Piece";
import { Pile } from "../../../../table/pieces/Pile";
import type { PlagueTable } from "../../model/match";
import { say, titleOf } from "../../model/words";
import { CardBack, CardFace, ruleOf } from "./CardFace";

// How many cards fit beside the deck at full size, and how many with their titles.
const FEW = 1;
const SEVERAL = 3;

interface Props {
  table: PlagueTable;
  held: Card | null;
  hold(card: Card | null): void;
}

export function Hand({ table, held, hold }: Props) {
  const { hand, obstacles, deck } = table.view;
  const playable = (card: Card) => table.offers.length > 0 && !obstacles[card];
  return (
    <ul
      class={classes("hand", hand.length > SEVERAL ? "many" : hand.length > FEW + 1 && "several")}
      aria-label={say("table.hand")}
      data-anchor="hand"
    >
      {hand.map((card, index) => {
        const chosen = held === card && index === hand.indexOf(card);
        return (
          <li key={`${card} ${index}`}>
            <Piece
              label={say("table.card", {
                card: titleOf(card),
                rule: ruleOf(card, table.components),
              })}
              anchor={`hand-${card}`}
              glow={!held && playable(card)}
              chosen={chosen}
              onClick={() => hold(held === card ? null : card)}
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
