/** How a mouse, a finger and the keyboard play on the map. */

import { useState } from "preact/hooks";
import { byTouch } from "../../../../lib/presses";
import type { Place } from "../../model/atlas";
import { regionAt } from "../../model/controls";
import type { Plaque } from "../../model/map/layout";
import { bestTarget } from "../../model/targets";
import type { Scene } from "../scene";
import { pressKey } from "./keys";
import type { Lens } from "./useLens";

export function useTouches({ table, play, targets, looked }: Scene, plaques: Plaque[], lens: Lens) {
  const [cursor, setCursor] = useState<string | null>(null);
  const attribute = (event: Event, name: string) =>
    (event.target as Element).closest(`[${name}]`)?.getAttribute(name);
  const plaqueOf = (event: Event) =>
    plaques.find(({ place }) => place.id === attribute(event, "data-region"));

  function touch(place: Place, square: number | null, finger: boolean) {
    const aimed = targets.squares.get(square ?? -1);
    const best = bestTarget(targets, place);
    // A finger is wider than a square, so it takes the best one, and leaves the rest to the close-up.
    const meant = aimed && !(finger && (aimed.sends || best?.sends)) ? aimed : best;
    looked.value = place;
    if (meant) play.press(meant.thing, finger);
    else if (table.awaited || play.selection) play.refuse(regionAt(place.number));
  }

  /** A square that is named by its key is never swapped for a better one. */
  function playByKey(place: Place, square?: number) {
    const barred = square !== undefined && targets.squares.size > 0 && !targets.squares.has(square);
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
      const playOn = (square?: number) => playByKey(from.place, square);
      pressKey(event, from, { targets, plaques, lens, play: playOn });
    },
  };
  return { cursor, handlers };
}
