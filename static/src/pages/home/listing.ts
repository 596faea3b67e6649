/** The games on the home page: the key's, and any place that only this browser holds. */
import type { Invitation, MyGame } from "../../generated/wire";
import { botName } from "../../i18n/names";
import { formatList, isolate, t } from "../../i18n/words";
import { inDoubt, isPupil } from "../../lib/person";
import { gatherSeats, keyedGames } from "../../net/my-games";
import { asPlayer, keyedTokens, playerKey, recoverKey } from "../../net/player";
import { glanceAt, latestRooms, type OwnRoom } from "../../net/rooms";

export const FINISHED_AT_ONCE = 30;

type Always = "code" | "invite" | "game" | "status" | "your_turn" | "place" | "names" | "bots";
/** A room's summary says less than the key's list does. */
export type Listed = Pick<MyGame, Always | "seat"> & Partial<MyGame> & { people: number };

export const fromKey = (game: MyGame): Listed => ({ ...game, people: game.seats.length });

function fromSummary(room: OwnRoom): Listed {
  const { code, invite, game, status, seat = null, names = [], bots = [], people = 1 } = room;
  const place = room.givenAway ? "given_away" : seat === null ? "watching" : "seat";
  const your_turn = status === "playing" && !!room.awaited;
  return { code, invite, game, status, your_turn, place, names, bots, seat, people };
}

async function unkeyedGames(): Promise<Listed[]> {
  const unkeyed = latestRooms().filter(({ token }) => !keyedTokens().includes(token));
  return (await Promise.all(unkeyed.map(glanceAt))).flatMap((room) =>
    room ? fromSummary(room) : [],
  );
}

export async function listGames(): Promise<{ games: Listed[]; invitations: Invitation[] }> {
  await recoverKey().catch(() => {});
  if (inDoubt() || isPupil()) return { games: [], invitations: [] };
  const held = await unkeyedGames();
  await gatherSeats(held.some((game) => game.place !== "watching"));
  const [keyed, invitations] = await Promise.all([
    keyedGames(FINISHED_AT_ONCE),
    playerKey() ? asPlayer<Invitation[]>("/invitations") : [],
  ]);
  const all = [...keyed.map(fromKey), ...held];
  const games = all.filter((game, at) => all.findIndex(({ code }) => code === game.code) === at);
  return { games, invitations };
}

export function groupOf(game: Listed): "yours" | "waiting" | "finished" {
  if (game.status === "finished") return "finished";
  return game.your_turn || game.place === "given_away" || game.bot_has_seat ? "yours" : "waiting";
}

type Named = Pick<Listed, "names" | "bots">;

export function namesAt({ names, bots }: Named, seats = [...names.keys()]): string {
  const name = (seat: number) => (bots.includes(seat) ? botName : String)(names[seat] ?? "");
  return formatList(seats.map((seat) => isolate(name(seat))));
}

export const rivalsIn = (game: Listed) => [...game.names.keys()].filter((at) => at !== game.seat);

function outcome(game: Listed): string {
  const standings = game.result?.standings ?? [];
  const winners = standings.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
  if (winners.length === 0) return t("status.finished");
  if (winners.length === standings.length) return t("my.tie");
  // On a device that several share, "you" would not say who.
  if (game.people === 1 && winners.includes(game.seat ?? -1)) return t("my.you_won");
  return t("my.won", { names: namesAt(game, winners), count: winners.length });
}

/** How the game stands, in a few words. */
export function standing(game: Listed): string {
  const { status, waiting = [] } = game;
  if (game.broken) return t("my.broken");
  if (status === "finished") return outcome(game);
  if (game.place === "given_away") return t("my.given_away");
  if (game.your_turn) return t("my.your_move");
  if (game.bot_has_seat) return t("my.bot_has_seat");
  if (game.place === "watching") return t("my.watching");
  if (status === "lobby" && game.is_host) return t("my.yours_to_start");
  if (status !== "playing" || waiting.length === 0) return t(`status.${status}`);
  return t("my.waiting_for", { names: namesAt(game, waiting) });
}
