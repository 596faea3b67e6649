/** Getting into rooms, and finding one's own again. */
import type { Membership, Summary, Update } from "../generated/wire";
import {
  forgetRoom,
  type Remembered,
  recallRoom,
  remember,
  rememberedRooms,
  rememberRoom,
  travel,
  updateRoom,
} from "../lib/memory";
import { roomPath } from "../lib/page";
import { asRefused, insist, postOnce, randomId, request } from "./http";

async function enter(game: string, path: string, body: object, attempt = game) {
  const membership = await postOnce<Membership>(attempt, path, { body });
  const room: Remembered = { code: membership.code, game, token: membership.token };
  rememberRoom(room);
  return { ...membership, room };
}

export const goTo = (room: Remembered) => travel(roomPath(room.code), "assign");

export const makeRoom = async (game: string, name: string, passphrase?: string) =>
  (await enter(game, "/rooms", { game, name, passphrase })).room;

export const makeGuidedRoom = async (game: string, name: string, passphrase?: string) =>
  (await enter(game, "/rooms", { game, name, passphrase, guided: true }, `guided.${game}`)).room;

export async function joinRoom({ code, game }: Summary, name: string, watch: boolean) {
  const joined = await enter(game, `/rooms/${code}/members`, { name, watch });
  remember("name", name);
  return joined;
}

/** Whoever lost their device may have come in to watch first, and must not stay listed twice. */
export async function redeemLink({ code, game }: Summary, secret: string): Promise<Remembered> {
  const earlier = recallRoom(code);
  const { room, member } = await enter(game, `/rooms/${code}/tokens`, { secret });
  if (earlier) await stopWatching(earlier, member).catch(() => null);
  return room;
}

export async function stopWatching(place: Remembered, unlessMember: string): Promise<void> {
  const { code, token } = place;
  const { seat, member, device } = await insist<Update>(`/rooms/${code}`, { token });
  if (seat === null && !device && member !== unlessMember) await sendOnce(place, { type: "leave" });
}

export const sendOnce = ({ code, token }: Omit<Remembered, "game">, command: object) =>
  insist(`/rooms/${code}/commands`, { token, body: { ...command, id: randomId() } });

/** The same token opens the next room of a series. */
export function rememberNext(room: Remembered, code: string): Remembered {
  const next = recallRoom(code) ?? { code, game: room.game, token: room.token };
  rememberRoom(next);
  room.continued = true;
  updateRoom(room);
  return next;
}

/** A place that was given away, or has gone since, is only forgotten. */
export async function leaveRoom(room: Remembered): Promise<void> {
  await sendOnce(room, { type: "leave" }).catch((error) => {
    if (!asRefused(error).final) throw error;
  });
  forgetRoom(room);
}

export const latestRooms = () => rememberedRooms().filter((room) => !room.continued);

export type OwnRoom = Summary & { givenAway?: true };

/** How a remembered room stands, or the latest room of its series. Null if it is gone. */
export async function glanceAt(room: Remembered): Promise<OwnRoom | null> {
  const path = `/rooms/${room.code}/summary`;
  try {
    const summary = await request<Summary>(path, { token: room.token });
    return summary.next ? await glanceAt(rememberNext(room, summary.next)) : summary;
  } catch (error) {
    if (asRefused(error).canReclaim) {
      const summary = await request<Summary>(path, {}).catch(() => null);
      return summary && { ...summary, givenAway: true };
    }
    if (asRefused(error).final) forgetRoom(room);
    return null;
  }
}
