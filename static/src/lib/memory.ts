/** What this browser remembers. Where storage is blocked, it lasts until the page is left. */
import { inOwnLanguage } from "./language";
import { holdPressWhileLeaving } from "./presses";

export interface Remembered {
  code: string;
  game: string;
  token: string;
  /** The last version that was on screen. */
  seen?: number;
  /** A later room of the series is remembered too, so this one needs no more looking at. */
  continued?: boolean;
  guide?: GuideProgress;
  /** "Bid for me" has been offered unasked. */
  bidOffered?: boolean;
}

export interface GuideProgress {
  read: string[];
  showing?: string;
  skipped?: boolean;
  /** The learner's last prompt, which changes or goes when they move. */
  prompt?: string;
  /** The tip that their last move put away. */
  passed?: string;
}

const PREFIX = "tenfold.";
export const TEACHER_KEY = "teacher";
const fallback = new Map<string, string>(history.state?.carried);

export function wasReloaded(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload";
}

/**
 * Forgetting the key cannot reach the copies in the tab's other history entries, so one that is
 * come back to is not honoured. Tokens are: signing out voids them on the server.
 */
export function dropCarriedKey(): void {
  const lent = [...fallback.keys()].filter((key) => key.startsWith("substitute."));
  const held = [TEACHER_KEY, "passphrase", ...lent].filter((key) => fallback.delete(key));
  if (held.length) history.replaceState({ carried: [...fallback] }, "");
}
if (fallback.size > 0 && !wasReloaded()) dropCarriedKey();

/** One person's, as against the device's or a class's. `person.ts` says how long it is kept. */
export const isPersonal = (key: string) => /^(name$|room\.|player\.)/.test(key);
/** A tab that has games of its own keeps them, whatever another tab says of the device. */
export const isShared = (): boolean =>
  !!recall("tab.pupil") || !!recall("tab.shared") || recall("device") === "shared";
const isOfGames = (key: string) => key !== "name" && isPersonal(key);

const storageFor = (key: string) =>
  key.startsWith("tab.") || (isPersonal(key) && isShared()) ? sessionStorage : localStorage;

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(storageFor(key).getItem(PREFIX + key) ?? fallback.get(key) ?? "null");
  } catch {
    return JSON.parse(fallback.get(key) ?? "null");
  }
}

export function remember(key: string, value: unknown): void {
  if (value !== null && isOfGames(key) && isShared()) remember("tab.shared", true);
  try {
    if (value === null) storageFor(key).removeItem(PREFIX + key);
    else storageFor(key).setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

function keysIn(storage: () => Storage): string[] {
  try {
    const ours = Object.keys(storage()).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    // It is blocked, so the fallback holds all that there is.
    return [];
  }
}

const everyKey = () => [
  ...new Set([...fallback.keys(), ...keysIn(() => localStorage), ...keysIn(() => sessionStorage)]),
];

export const recallAll = <T>(prefix: string): T[] =>
  everyKey().flatMap((key) => (key.startsWith(prefix) ? (recall<T>(key) ?? []) : []));

export function forgetAll(which: (key: string) => boolean): void {
  for (const key of everyKey().filter(which)) remember(key, null);
}

/** Takes all that is personal along, while `change` changes where that is kept. */
export function movePerson(change: () => void): void {
  const held = everyKey().flatMap((key) => (isPersonal(key) ? [[key, recall(key)] as const] : []));
  forgetAll(isPersonal);
  change();
  for (const [key, value] of held) {
    // A place that is there already may be the only way into a seat.
    if (value !== null && !(key.startsWith("room.") && recall(key))) remember(key, value);
  }
}

/** Whether a shared device hides a key or games from before it was known to be shared. */
export const hidesGames = () => isShared() && keysIn(() => localStorage).some(isOfGames);

export const recallHidden = <T>(key: string): T | null =>
  hidesGames() ? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") : null;

export function forgetHidden(which: (key: string) => boolean): void {
  for (const key of keysIn(() => localStorage).filter(which)) localStorage.removeItem(PREFIX + key);
}

/** Whether something is remembered that only `travel` can take to the next page. */
export const mustCarry = () => fallback.size > 0;

/** Lets what storage would not hold outlast a reload, and leaves the address as it is. */
export function keepCarrying(): void {
  if (mustCarry()) history.replaceState({ ...history.state, carried: [...fallback] }, "");
}

/** What storage would not hold, from the tab that opened this one. */
export function recallFromOpener<T>(key: string): T | null {
  try {
    return JSON.parse(new Map<string, string>(opener.history.state.carried).get(key) ?? "null");
  } catch {
    // There is none, or it is another site's.
    return null;
  }
}

/** Staying on a page keeps its query, which may hold an invitation. */
const withQuery = (path: string) =>
  path === location.pathname ? path + location.search : inOwnLanguage(path);

/** Changes the address, and lets the tab's history hold what storage would not. */
export function settleAt(path = location.pathname): void {
  history.replaceState(mustCarry() ? { carried: [...fallback] } : null, "", withQuery(path));
}

/** Goes to another of our pages with all that is remembered, and no secret in the address. */
export function travel(path: string, how: "assign" | "replace" = "replace"): void {
  holdPressWhileLeaving();
  if (mustCarry()) {
    settleAt(path);
    location.reload();
  } else location[how](withQuery(path));
}

// A key for each room, so that two tabs never overwrite each other's.
export const recallRoom = (code: string) => recall<Remembered>(`room.${code}`);
export const rememberRoom = (room: Remembered) => remember(`room.${room.code}`, room);

// Another tab may have taken a different place in the room since, which must not be lost.
const isCurrent = (room: Remembered) => recallRoom(room.code)?.token === room.token;
export const updateRoom = (room: Remembered) => isCurrent(room) && rememberRoom(room);
export const forgetRoom = (room: Remembered) =>
  isCurrent(room) && remember(`room.${room.code}`, null);

export const rememberedRooms = () => recallAll<Remembered>("room.");
