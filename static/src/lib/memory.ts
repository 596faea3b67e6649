/** What this browser remembers. Where storage is blocked, it lasts until the page is left. */

export interface Remembered {
  code: string;
  game: string;
  token: string;
  /** The last version that was on screen. */
  seen?: number;
  /** A later room of the series is remembered too, so this one needs no more looking at. */
  continued?: boolean;
}

const PREFIX = "tenfold.";
const fallback = new Map<string, string>();

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? fallback.get(key) ?? "null");
  } catch {
    return JSON.parse(fallback.get(key) ?? "null");
  }
}

export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

// A key for each room, so that two tabs never overwrite each other's.
export const recallRoom = (code: string) => recall<Remembered>(`room.${code}`);
export const rememberRoom = (room: Remembered) => remember(`room.${room.code}`, room);

// Another tab may have taken a different place in the room since, which must not be lost.
const isCurrent = (room: Remembered) => recallRoom(room.code)?.token === room.token;
export const updateRoom = (room: Remembered) => isCurrent(room) && rememberRoom(room);
export const forgetRoom = (room: Remembered) =>
  isCurrent(room) && remember(`room.${room.code}`, null);

/** Whether what is remembered of a room will still be there on the next page. */
export const outlivesPage = (room: Remembered) => !fallback.has(`room.${room.code}`);

export function rememberedRooms(): Remembered[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`${PREFIX}room.`))
      .flatMap((key) => recall<Remembered>(key.slice(PREFIX.length)) ?? []);
  } catch {
    return [];
  }
}
