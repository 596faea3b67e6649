/** Tells a player who is looking elsewhere that it is their turn. */
import { computed, effect } from "@preact/signals";
import { chiming } from "../lib/preferences";
import { t } from "../lib/words";
import { chime, unlockChimeOnGestures } from "./chime";
import { clearNotification, notify } from "./notifications";
import type { Session } from "./session";

export function alertOnTurn(session: Session): void {
  const game = t(`${session.room.game}.name`);
  const { code } = session.room;
  const myTurn = computed(() => {
    const update = session.latest.value;
    if (!update?.prompt || update.seat === null) return false;
    // A timed window passes by itself, so it calls nobody back.
    return update.waiting.includes(update.seat) && !update.window?.total_ms;
  });
  effect(() => {
    document.title = t(myTurn.value ? "title.your_turn" : "title.room", { game, code });
    if (myTurn.value && chiming.on.peek()) chime();
    if (myTurn.value && document.hidden) notify(game, code);
    else clearNotification(code);
  });
  document.addEventListener("visibilitychange", () => document.hidden || clearNotification(code));
  unlockChimeOnGestures();
}
