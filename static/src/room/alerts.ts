/** Tells a player who is looking elsewhere that it is their turn. */
import { computed, effect } from "@preact/signals";
import { chiming, notifying } from "../lib/preferences";
import { t } from "../lib/words";
import type { Session } from "./session";

/** Browsers offer notifications only on HTTPS and localhost. */
export const canNotify = isSecureContext && "Notification" in window;

let audio: AudioContext | undefined;

export function chime(): void {
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, pitch] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function notify(game: string, code: string): void {
  if (!canNotify || Notification.permission !== "granted") return;
  try {
    new Notification(t("notify.your_turn"), { body: game, tag: code }).onclick = () => focus();
  } catch {
    // Android allows notifications from a service worker only.
  }
}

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
    if (myTurn.value && notifying.on.peek() && document.hidden) notify(game, code);
  });
}
