/** Saying whose device this is, and bringing a key to it or taking one away. */
import type { PlayerToken, SecretLink } from "../generated/wire";
import { hiddenKey, isShared, recall, remember } from "../lib/memory";
import { beginVisit, forgetPerson, isPupil, setDeviceKind } from "../lib/person";
import { asRefused, insist, postOnce, randomId, request } from "./http";
import { gatherSeats, turnsWaiting } from "./my-games";
import { asPlayer, finishReplacing, forgetKey, keepKey, noteKeyChange, storedKey } from "./player";

const THIS_DEVICE = "/players/me/devices/this";

/** A device that has been signed out already has nothing left to change. */
function unlessSignedOut(error: unknown): false {
  if (asRefused(error).code !== "bad_token") throw error;
  return false;
}

/** The key that was hidden while the device counted as shared takes in the one made since. */
async function returnToHiddenKey(hidden: string): Promise<void> {
  const { secret } = await asPlayer<SecretLink>("/links", { body: {} });
  await request("/players/me/merge", { token: hidden, body: { secret } });
  await asPlayer("/devices/this", { method: "DELETE" }).catch(() => {});
  forgetKey();
}

/** The server is told first: it would otherwise end a key that is meant to last, or the reverse. */
export async function sayDeviceIs(kind: "own" | "shared"): Promise<void> {
  // A key may be in the making.
  await gatherSeats(false);
  // It would be that of someone who used this tab before the class began.
  if (isPupil()) forgetKey();
  const [hidden, shared] = [kind === "own" && hiddenKey(), kind === "shared"];
  if (hidden && storedKey()) await returnToHiddenKey(hidden).catch(unlessSignedOut);
  if (storedKey() && shared !== isShared()) {
    await asPlayer("/devices/this", { body: { shared } }).catch(unlessSignedOut);
  }
  setDeviceKind(kind);
  noteKeyChange();
}

function forgetEverything(): void {
  forgetPerson();
  turnsWaiting.value = 0;
  noteKeyChange();
}

/** The browser forgets even if the server cannot be told, since its user is about to walk away. */
export async function signOutHere(): Promise<void> {
  const tokens = ["player.token", "player.borrowed"].flatMap((key) => recall<string>(key) ?? []);
  const hasCookie = !isShared() && tokens.length > 0;
  forgetEverything();
  if (hasCookie) remember("disowned", true);
  const end = (token: string) =>
    insist(THIS_DEVICE, { token, method: "DELETE" }, 2).catch(unlessSignedOut);
  await Promise.all(tokens.map(end)).then(
    () => hasCookie && remember("disowned", null),
    () => {},
  );
}

export async function eraseEverything(): Promise<void> {
  await asPlayer("", { method: "DELETE", signal: AbortSignal.timeout(60_000) });
  forgetEverything();
}

export async function replaceKey(): Promise<void> {
  const token = storedKey();
  const unanswered = recall<{ token: string }>("player.replacing")?.token === token;
  if (!unanswered) remember("player.replacing", { token, key: randomId() });
  await finishReplacing();
}

/** For a device that has no key. */
export async function takeLinksKey(secret: string, name: string | null): Promise<void> {
  const body = { secret, shared: isShared() };
  const { token } = await postOnce<PlayerToken>("link", "/players/devices", { body });
  if (name) remember("name", name);
  beginVisit();
  keepKey(token);
}
