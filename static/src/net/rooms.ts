/** Getting into rooms, and finding one's own again. */
import type { Membership, Summary } from "../generated/wire";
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

async function enter(
  game: string,
  path: string,
  body: object,
  attempt = game,
): Promise<Remembered> {
  const { code, token } = await postOnce<Membership>(attempt, path, { body });
  const room = { code, game, token };
  rememberRoom(room);
  return room;
}

export const goTo = (room: Remembered) => travel(roomPath(room.code), "assign");

export const makeRoom = (game: string, name: string, passphrase?: string) =>
  enter(game, "/rooms", { game, name, passphrase });

export const makeGuidedRoom = (game: string, name: string, passphrase?: string) =>
  enter(game, "/rooms", { game, name, passphrase, guided: true }, `guided.${game}`);

export async function joinRoom({ code, game }: Summary, name: string, watch: boolean) {
  const room = await enter(game, `/rooms/${code}/members`, { name, watch });
  remember("name", name);
  return room;
}

export const redeemLink = ({ code, game }: Summary, secret: string) =>
  enter(game, `/rooms/${code}/tokens`, { secret });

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
