import type { Signal } from "@preact/signals";
import type { Card } from "../../../../generated/black-death";
import { classes } from "../../../../lib/classes";
import type { Place } from "../../model/atlas";
import type { PlagueTable } from "../../model/match";
import { bestPlace, type Task } from "../../model/tasks/task";
import { say } from "../../model/words";
import { CardCloseUp } from "../cards/CardCloseUp";
import { MapKey } from "./MapKey";
import { RegionCloseUp } from "./RegionCloseUp";

/** A card that was played stays on show for this many events. */
const NEWS_EVENTS = 8;

interface Props {
  table: PlagueTable;
  task: Task;
  looked: Signal<Place | null>;
  held: Card | null;
  hold(card: Card | null): void;
}

function showsHeldCard({ task, looked, held }: Props): boolean {
  const onMap = task.squares ?? task.regions;
  return held !== null && !(onMap && looked.value && task.buttons.length === 0);
}

function subjectOf(props: Props) {
  const { table, task, looked, held, hold } = props;
  if (held && showsHeldCard(props)) {
    const { components } = table;
    return (
      <CardCloseUp
        {...{ components }}
        card={held}
        buttons={task.buttons}
        onClose={() => hold(null)}
      />
    );
  }
  const place = looked.value ?? bestPlace(table, task);
  if (place) return <RegionCloseUp table={table} task={task} place={place} />;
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
      class={classes("close-up", showsHeldCard(props) && "has-ways")}
      aria-label={say("table.close_up")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
    >
      {subjectOf(props)}
    </section>
  );
}
