import cross from "icon:cancel";
import boot from "icon:walking-boot";
import { Icon, IconButton } from "../../../ui/Icon";
import { type Aiming, playsOf } from "../model/aiming";
import { effectOf, FACES, say, titleOf } from "../model/cards";

/** The picked-up card, large enough to read on any screen, with its other use. */
export function HeldCard({ table, aim: { card, walking }, setAim }: Aiming) {
  const { kind, emblem } = FACES[card];
  return (
    <div class="held-card" data-kind={kind}>
      <h2>
        <Icon of={emblem} />
        {titleOf(card)}
      </h2>
      <IconButton icon={cross} label={say("button.put_back")} onClick={() => setAim(null)} />
      <p>
        {effectOf(card)} <small>{say(`when.${kind}`)}</small>
      </p>
      {playsOf(table, card).length > 0 && (
        <button
          type="button"
          class="button other-use"
          data-anchor={walking ? undefined : "walk"}
          onClick={() => setAim({ card, walking: !walking })}
        >
          <Icon of={walking ? emblem : boot} />
          {say(walking ? "button.play_instead" : "button.walk")}
        </button>
      )}
    </div>
  );
}
