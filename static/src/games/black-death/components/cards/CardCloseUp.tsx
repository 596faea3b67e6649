import cross from "icon:cancel";
import type { ComponentChildren } from "preact";
import type { Card, GameComponents } from "../../../../generated/black-death";
import { IconButton } from "../../../../ui/buttons";
import { ruleOf, say, titleOf } from "../../model/words";
import { CardFace } from "./CardFace";

interface Props {
  card: Card;
  components: GameComponents;
  buttons?: ComponentChildren[];
  /** Missing for a card that has been played. */
  onClose?: () => void;
}

export function CardCloseUp({ card, components, buttons = [], onClose }: Props) {
  return (
    <div class="card-close-up">
      <div class="reading">
        <span aria-hidden="true">
          <CardFace card={card} />
        </span>
        <p>
          <strong>{titleOf(card)}</strong> {ruleOf(card, components)}
        </p>
      </div>
      {onClose && (
        <div class="card-buttons" data-count={buttons.length}>
          {buttons}
          <IconButton icon={cross} label={say("button.put_back")} onClick={onClose} />
        </div>
      )}
      <p class="history">{say(`note.${card}`)}</p>
    </div>
  );
}
