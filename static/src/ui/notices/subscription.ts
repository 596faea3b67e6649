/** Keeps the browser's push subscription and the server's copy in step, while notices are wanted. */
import { effect, signal } from "@preact/signals";
import type { ServerKey } from "../../generated/wire";
import { t } from "../../i18n/words";
import { deviceKind } from "../../lib/person";
import { notifying } from "../../lib/preferences";
import { Refused } from "../../net/http";
import { asPlayer, playerKey } from "../../net/player";
import {
  answers,
  isNotifying,
  isPushedTo,
  notePushedTo,
  readyWorker,
  unsubscribe,
} from "../notifications";

export type Obstacle = "shared" | "insecure" | "ios" | "unsupported" | "blocked";

/** Why this device cannot be pushed to, whatever is pressed here. */
export function obstacle(): Obstacle | null {
  if (deviceKind() === "shared") return "shared";
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // Only Apple's browsers have this.
    return "standalone" in navigator && !navigator.standalone ? "ios" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : null;
}

export const state = signal<"off" | "starting" | "on">("off");
/** Why the last try failed, in words. */
export const problem = signal("");

function isFor(subscription: PushSubscription, key: string): boolean {
  const bytes = new Uint8Array(subscription.options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

async function subscribe(): Promise<void> {
  const [worker, { key }] = await Promise.all([readyWorker(), asPlayer<ServerKey>("/push")]);
  if (!worker) throw new Error("There is no worker");
  const old = await worker.pushManager.getSubscription();
  // The server has another key once its database has been replaced.
  const usable = old && isFor(old, key) && (old.expirationTime ?? Infinity) > Date.now();
  if (!usable) await old?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = usable ? old : await worker.pushManager.subscribe(options);
  await asPlayer("/push", { body: subscription.toJSON(), resent: true });
}

const isWanted = () => isNotifying() && !obstacle() && !!playerKey() && deviceKind() === "own";

async function renew(): Promise<void> {
  if (!isWanted()) return;
  try {
    await subscribe();
    notePushedTo(true);
  } catch (error) {
    const refusal = error instanceof Refused ? error : null;
    problem.value = refusal?.message ?? t("notices.no_service");
    // The server still has what it had.
    if (!refusal?.passing) notePushedTo(false);
  }
  // They were turned off meanwhile.
  if (!notifying.on.peek()) await unsubscribe();
  state.value = isWanted() && isPushedTo() ? "on" : "off";
}

let renewing = Promise.resolve();

/** For as long as the page is open. It asks for no permission. Returns a way to stop. */
export const keepSubscribed = () =>
  effect(() => {
    for (const followed of [notifying.on, answers]) followed.value;
    playerKey();
    problem.value = "";
    state.value = isWanted() ? (isPushedTo() ? "on" : "starting") : "off";
    if (isWanted()) renewing = renewing.then(renew);
  });
