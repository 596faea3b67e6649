import { IconButton, PlainButton } from "../../../ui/buttons";
import { Icon } from "../../../ui/Icon";
import { effectOf, FACES, say, titleOf } from "../model/cards";
import type { DaysPlay, Held } from "../model/controls";

/** The picked-up card, large enough to read on any screen, with its other use. */
export function HeldCard({ play, card, walking }: Held & { play: DaysPlay }) {
  const { kind, emblem } = FACES[card];
  return (
    <div class="held-card" data-kind={kind} data-in-play>
      <h2 class="strip">
        <Icon of={emblem} />
        {titleOf(card)}
      </h2>
      <IconButton icon="icon:cancel" label={say("button.put_back")} onClick={play.cancel} />
      <p>
        {effectOf(card)} <small>{say(`when.${kind}`)}</small>
      </p>
      {play.effects.has("walk") && (
        <PlainButton
          icon={walking ? emblem : "icon:walking-boot"}
          label={say(walking ? "button.play_instead" : "button.walk")}
          class="other-use"
          data-anchor={walking ? undefined : "walk"}
          onClick={() => play.press("walk")}
        />
      )}
    </div>
  );
}
