import type { ComponentChildren } from "preact";
import type { Card } from "../../../../generated/black-death";
import { IconButton } from "../../../../ui/buttons";
import { ruleOf, say, titleOf } from "../../model/words";
import type { Scene } from "../scene";
import { CardFace } from "./CardFace";

interface Props extends Scene {
  card: Card;
  /** Missing for a card that has been played. */
  buttons?: ComponentChildren[];
}

export function CardCloseUp({ table, play, card, buttons }: Props) {
  return (
    <div class="card-close-up">
      <div class="reading">
        <span aria-hidden="true">
          <CardFace card={card} />
        </span>
        <p>
          <strong>{titleOf(card)}</strong> {ruleOf(card, table.components)}
        </p>
      </div>
      {buttons && (
        <div class="card-buttons" data-count={buttons.length}>
          {buttons}
          <IconButton icon="icon:cancel" label={say("button.put_back")} onClick={play.cancel} />
        </div>
      )}
      <p class="history">{say(`note.${card}`)}</p>
    </div>
  );
}
