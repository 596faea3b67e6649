/** Tells a player who is looking elsewhere that it is their turn, and again if they are nudged. */
import { computed, effect } from "@preact/signals";
import { t } from "../i18n/words";
import { chiming, handOnly } from "../lib/preferences";
import { leftToTv, sound } from "../lib/sound/speaker";
import { keyedTokens } from "../net/player";
import type { Session } from "../table/session";
import { clearNotification, isPushedTo, notify } from "../ui/notifications";

export function alertOnTurn(session: Session): void {
  const game = t(`${session.room.game}.name`);
  const { code } = session.room;
  const myTurn = computed(() => {
    const update = session.latest.value;
    if (update?.status === "playing" && update.device?.next != null) return true;
    if (!update?.prompt || update.seat === null) return false;
    // A timed window passes by itself, so it calls nobody back.
    return update.waiting.includes(update.seat) && !update.window?.total_ms;
  });
  const nudged = computed(() => {
    const update = session.latest.value;
    const idle = update?.room.seats[update.device?.next ?? update.seat ?? -1]?.idle;
    return myTurn.value && (idle === "nudged" || idle === "can_replace");
  });
  const serverTells = () =>
    session.latest.peek()?.room.settings.by_turns &&
    isPushedTo() &&
    keyedTokens().includes(session.room.token);
  effect(() => {
    leftToTv.value = handOnly.on.value && !!session.latest.value?.room.tv;
  });
  effect(() => {
    document.title = t(myTurn.value ? "title.your_turn" : "title.room", { game, code });
    if (myTurn.value && chiming.on.peek()) sound("turn");
    if (!myTurn.value || !document.hidden) clearNotification(code);
    else if (!serverTells()) notify(game, code);
  });
  effect(() => {
    if (!nudged.value) return;
    session.tell(t("prompt.nudged.you"));
    if (chiming.on.peek()) sound("turn");
    if (document.hidden) clearNotification(code).then(() => notify(game, code));
  });
  document.addEventListener("visibilitychange", () => document.hidden || clearNotification(code));
}
