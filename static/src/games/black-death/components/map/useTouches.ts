/** How a mouse, a finger and the keyboard play on the map. */
import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { byTouch } from "../../../../lib/presses";
import type { Place } from "../../model/atlas";
import type { Plaque } from "../../model/map/layout";
import type { PlagueTable } from "../../model/match";
import { bestTouch, type Task } from "../../model/tasks/task";
import { pressKey } from "./keys";
import type { Lens } from "./useLens";

export function useTouches(
  table: PlagueTable,
  task: Task,
  plaques: Plaque[],
  lens: Lens,
  looked: Signal<Place | null>,
) {
  const [cursor, setCursor] = useState<string | null>(null);
  /** The region that a finger has chosen, and that a second tap confirms. */
  const armed = useRef<Place | null>(null);
  useLayoutEffect(() => {
    armed.current = null;
  }, [table.view]);
  const attribute = (event: Event, name: string) =>
    (event.target as Element).closest(`[${name}]`)?.getAttribute(name);
  const plaqueOf = (event: Event) =>
    plaques.find(({ place }) => place.id === attribute(event, "data-region"));

  function touch(place: Place, square: number | null, mustConfirm: boolean) {
    const aimed = task.squares?.get(square ?? -1);
    const best = bestTouch(task, place);
    // A finger is wider than a square, so it takes the best one, and leaves the rest to the close-up.
    const exact = aimed && (!mustConfirm || (aimed.reversible && best?.reversible));
    const meant = exact ? aimed : best;
    const confirmed = armed.current === place && looked.value === place;
    looked.value = place;
    armed.current = meant && mustConfirm && !meant.reversible && !confirmed ? place : null;
    table.explain(meant || !table.awaited ? null : task.why);
    if (!armed.current) meant?.act();
  }

  /** A square that is named by its key is never swapped for a better one. */
  function playByKey(place: Place, square?: number) {
    const barred = square !== undefined && task.squares && !task.squares.has(square);
    if (barred) table.explain("not_that_square");
    else touch(place, square ?? null, false);
  }

  const handlers = {
    onPointerMove(event: PointerEvent) {
      const plaque = event.pointerType === "mouse" && plaqueOf(event);
      if (plaque) looked.value = plaque.place;
    },
    onClick(event: MouseEvent) {
      const [plaque, square] = [plaqueOf(event), attribute(event, "data-square")];
      if (plaque) touch(plaque.place, square ? Number(square) : null, byTouch());
    },
    onFocusIn(event: FocusEvent) {
      const place = plaqueOf(event)?.place;
      if (!place) return;
      setCursor(place.id);
      looked.value = place;
    },
    onKeyDown(event: KeyboardEvent) {
      const from = plaqueOf(event);
      if (!from) return;
      const play = (square?: number) => playByKey(from.place, square);
      pressKey(event, from, { task, plaques, lens, play });
    },
  };
  return { cursor, handlers };
}
