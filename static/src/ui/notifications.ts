/** The system's notifications. Android shows only those of a service worker, so all go that way. */

import { t } from "../i18n/words";
import { base, roomPath } from "../lib/page";
import { notifying } from "../lib/preferences";

/** The built name of `notification-worker.js`, which the bundler fills in. */
declare const NOTIFICATION_WORKER: string;

/** Not over plain HTTP, in a tab on iOS, or once the player has blocked them for this site. */
export const canNotify = () =>
  "serviceWorker" in navigator && "Notification" in window && Notification.permission !== "denied";

let worker: Promise<ServiceWorkerRegistration> | undefined;

/** Its scope is the folder of built files, so it stands between no page and the server. */
async function register(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(
    `${base}/static/${NOTIFICATION_WORKER}`,
  );
  // `serviceWorker.ready` waits for ever in a page outside the scope.
  while (!registration.active) {
    const coming = registration.installing ?? registration.waiting;
    if (!coming) throw new Error("The worker was not installed");
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

/** Null if notifications are not wanted, or cannot be shown just now. */
async function readyWorker(): Promise<ServiceWorkerRegistration | null> {
  if (!notifying.on.peek() || !canNotify() || Notification.permission !== "granted") return null;
  worker ??= register();
  return worker.catch(() => {
    worker = undefined;
    return null;
  });
}

/** The preference stays on only if it will work. */
export async function askToNotify(): Promise<void> {
  await Notification.requestPermission();
  if (!(await readyWorker())) notifying.set(false);
}

export async function notify(game: string, code: string): Promise<void> {
  const options = { body: game, tag: code, data: roomPath(code) };
  await (await readyWorker())?.showNotification(t("notify.your_turn"), options);
}

/** One that is left would be replaced by the next in silence. */
export async function clearNotification(code: string): Promise<void> {
  const shown = await (await readyWorker())?.getNotifications({ tag: code });
  for (const notification of shown ?? []) notification.close();
}
