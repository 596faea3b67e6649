/** The system's notifications. Android shows only those of a service worker, so all go that way. */

import { signal } from "@preact/signals";
import { language, t } from "../i18n/words";
import { endNotices } from "../lib/end-notices";
import { isShared, recall, remember } from "../lib/memory";
import { base, roomPath } from "../lib/page";
import { notifying } from "../lib/preferences";
import { asPlayer, storedKey } from "../net/player";

/** Not over plain HTTP, in a tab on iOS, or once the player has blocked them for this site. */
export const canNotify = () =>
  "serviceWorker" in navigator && "Notification" in window && Notification.permission !== "denied";

/** Counts the player's answers to the browser's question. */
export const answers = signal(0);

let worker: Promise<ServiceWorkerRegistration> | undefined;

/** Its scope is the whole site, since Chrome lets it set the badge only of an app inside that. */
async function register(): Promise<ServiceWorkerRegistration> {
  const script = `${base}/service-worker.js?lang=${language}`;
  const registration = await navigator.serviceWorker.register(script);
  // `serviceWorker.ready` waits for ever if installing fails.
  while (!registration.active) {
    const coming = registration.installing ?? registration.waiting;
    if (!coming) throw new Error("The worker was not installed");
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

export const isNotifying = () =>
  notifying.on.peek() && canNotify() && Notification.permission === "granted";

/** Null if notifications are not wanted, or cannot be shown just now. */
export async function readyWorker(): Promise<ServiceWorkerRegistration | null> {
  if (!isNotifying()) return null;
  worker ??= register();
  return worker.catch(() => {
    worker = undefined;
    return null;
  });
}

/** Whether the server has this device's subscription, as far as its pages know. */
export const isPushedTo = () => !!recall("player.pushed") && !isShared();
export const notePushedTo = (on: boolean) => remember("player.pushed", on || null);

/** Either half is enough to stop the notices, so neither waits for the other. */
export async function unsubscribe(): Promise<void> {
  notePushedTo(false);
  const onServer = storedKey() && asPlayer("/push", { method: "DELETE", resent: true });
  await Promise.allSettled([endNotices(), onServer]);
}

/** Call it from a press, since it may ask for permission. It stays on only if it will work. */
export async function setNotifying(on: boolean): Promise<void> {
  notifying.set(on);
  if (!on) return unsubscribe();
  await Notification.requestPermission();
  if (!(await readyWorker())) notifying.set(false);
  answers.value++;
}

export async function notify(game: string, code: string): Promise<void> {
  const options = { body: game, tag: code, data: { path: roomPath(code) } };
  await (await readyWorker())?.showNotification(t("notify.your_turn"), options);
}

/** One that is left would be replaced by the next in silence. */
export async function clearNotification(code: string): Promise<void> {
  const shown = await (await readyWorker())?.getNotifications({ tag: code });
  for (const notification of shown ?? []) notification.close();
}
