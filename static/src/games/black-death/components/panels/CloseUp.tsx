import type { Signal } from "@preact/signals";
import type { Place } from "../../model/atlas";
import { heldIn, type PlaguePlay } from "../../model/controls";
import type { PlagueTable } from "../../model/match";
import type { Targets } from "../../model/targets";
import { say } from "../../model/words";
import { CardCloseUp } from "../cards/CardCloseUp";
import { MapKey } from "./MapKey";
import { cardButtons } from "./MoveButtons";
import { RegionCloseUp } from "./RegionCloseUp";

/** A card that was played stays on show for this many events. */
const NEWS_EVENTS = 8;

interface Props {
  table: PlagueTable;
  targets: Targets;
  looked: Signal<Place | null>;
  play: PlaguePlay;
}

function subjectOf({ table, targets, looked, play }: Props) {
  const held = heldIn(play);
  const onMap = targets.squares.size + targets.regions.size > 0;
  if (held && !(onMap && looked.value && cardButtons(play).length === 0)) {
    return (
      <CardCloseUp
        components={table.components}
        card={held}
        buttons={cardButtons(play)}
        onClose={play.cancel}
      />
    );
  }
  const place = looked.value ?? targets.suggested;
  if (place) return <RegionCloseUp {...{ table, targets, play, place }} />;
  const news = table.events.slice(-NEWS_EVENTS).filter((event) => event.kind === "played");
  const card = news.at(-1)?.card;
  if (card) return <CardCloseUp components={table.components} card={card} />;
  return (
    <>
      <p class="tip">{say(`tip.${table.view.step}`)}</p>
      <MapKey />
    </>
  );
}

/** The card or the region in question, large enough to read and to touch. */
export function CloseUp(props: Props) {
  return (
    <section
      class="close-up"
      data-in-play
      aria-label={say("table.close_up")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
    >
      {subjectOf(props)}
    </section>
  );
}
