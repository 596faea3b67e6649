/** A finished game on the server, fetched a page at a time. */

import type { Moment, OfferInfo, Replay, RoomInfo, Summary, Update } from "../../generated/wire";
import { placeAt } from "../../lib/class-places";
import { forgetRoom, recallRoom } from "../../lib/memory";
import { mayReopen } from "../../lib/person";
import { adultToken } from "../../lib/teacher-key";
import { asRefused, insist } from "../../net/http";
import { placeByKey } from "../../net/player";
import type { Footage, Stretch, Told, Viewpoint } from "./footage";
import { taught } from "./lesson";

const PAGES_KEPT = 40;
const PATIENCE_MS = 30_000;

function seatQuery(viewpoint: Viewpoint): string {
  return typeof viewpoint === "number" ? `&seat=${viewpoint}` : "";
}

export class Reel implements Footage {
  readonly withScenes = true;
  private readonly kept = new Map<string, Promise<unknown>>();

  constructor(
    readonly path: string,
    readonly token: string | undefined,
    readonly outline: Replay,
  ) {}

  get last(): number {
    return this.outline.moments - 1;
  }

  get end(): Update {
    return this.outline.end;
  }

  /** Who was away, or hosting, at the end says nothing about another moment. */
  get room(): RoomInfo {
    const { room } = this.end;
    const seats = room.seats.map((seat) => ({ ...seat, away: false, passing: false, missed: 0 }));
    return { ...room, seats, host: null };
  }

  async moment(at: number, viewpoint: Viewpoint): Promise<Moment | null> {
    const size = this.outline.moments_per_page;
    const query = viewpoint === "open" ? "&hands=true" : seatQuery(viewpoint);
    const page = (start: number) => this.page<Moment | null>("moments", start, query);
    const start = at - (at % size);
    const found = await page(start);
    // Fetched ahead, so that playing does not stutter. A failure shows when it is needed.
    if (at - start >= size / 2) page(start + size).catch(() => {});
    return found[at - start] ?? null;
  }

  /** The page of events that a moment is on, with the pages before and after. */
  stretch(at: number, viewpoint: Viewpoint): Promise<Stretch> {
    const size = this.outline.events_per_page;
    const [start, query] = [at - (at % size), seatQuery(viewpoint)];
    return this.keep(`stretch ${start}${query}`, async () => {
      const pages = [-size, 0, size].map((step) => this.page<Told>("events", start + step, query));
      return { first: Math.max(0, start - size), told: (await Promise.all(pages)).flat() };
    });
  }

  offers(at: number, seat: number): Promise<OfferInfo[]> {
    const path = `${this.path}/offers?moment=${at}&seat=${seat}`;
    return this.keep(path, () => insist<OfferInfo[]>(path, { token: this.token }));
  }

  private async page<T>(kind: string, start: number, query: string): Promise<T[]> {
    if (start < 0 || start > this.last) return [];
    const path = `${this.path}/${kind}?start=${start}${query}`;
    return this.keep(path, () => insist<T[]>(path, { token: this.token }));
  }

  private keep<T>(key: string, make: () => Promise<T>): Promise<T> {
    const found = (this.kept.get(key) as Promise<T> | undefined) ?? make();
    found.catch(() => this.kept.delete(key));
    this.kept.delete(key);
    this.kept.set(key, found);
    for (const oldest of [...this.kept.keys()].slice(0, -PAGES_KEPT)) this.kept.delete(oldest);
    return found;
  }
}

/** For a request that may have to wait while the server reads through a long game. */
export const patiently = (token?: string) => ({ token, signal: AbortSignal.timeout(PATIENCE_MS) });

/** One laptop may have been used by a pupil and by a teacher, so each token is tried. */
export async function openReel({ code, game, in_class }: Summary): Promise<Reel> {
  const path = `/rooms/${code}/replay`;
  const open = async (token?: string) =>
    new Reel(path, token, await insist<Replay>(path, patiently(token)));
  if (!in_class) {
    const byKey = async () => (await placeByKey({ code, game }).catch(() => null))?.token;
    if (!mayReopen()) return open();
    const own = recallRoom(code);
    return open(own?.token ?? (await byKey())).catch(async (error) => {
      if (!own || asRefused(error).code !== "bad_token") throw error;
      forgetRoom(own);
      return open(await byKey());
    });
  }
  const key = adultToken(taught);
  return open(placeAt(code)?.token).catch((error) =>
    key && asRefused(error).code !== "offline" ? open(key) : Promise.reject(error),
  );
}
