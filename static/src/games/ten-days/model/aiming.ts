/** The task when a card is picked up: finding its targets, or a tile to walk to. */
import type { Card, DiscardToMove, Play } from "../../../generated/ten-days";
import { type Offer, offersOf } from "../../../table/game";
import { say, titleOf } from "./cards";
import { type DaysTable, ownTile, type Task, type Touches } from "./task";

export interface Aim {
  card: Card;
  /** It is to be discarded for a step, and not played. */
  walking: boolean;
  /**
   * Whose figurine or which tile's token is to be moved, or the Grappling Hook's first tile.
   * Until the player has said, it is whatever a pending Search suggests.
   */
  subject?: number | null;
}

export interface Aiming {
  table: DaysTable;
  aim: Aim;
  /** Null puts the card down. */
  setAim(aim: Aim | null): void;
}

export const playsOf = (table: DaysTable, card: Card) =>
  offersOf(table, "play").filter(({ action }) => action.card === card);

const choicesOf = (offer?: Offer<unknown>) => (offer?.pick?.from ?? []) as number[];

function send({ table, setAim }: Aiming, action: Play | DiscardToMove, tiles: number[] = []) {
  setAim(null);
  table.act({ ...action, tiles });
}

const toTiles = (aiming: Aiming, offer?: Offer<Play | DiscardToMove>): Touches =>
  new Map(offer && choicesOf(offer).map((to) => [to, () => send(aiming, offer.action, [to])]));

const choosing =
  ({ aim, setAim }: Aiming, subject: number | null) =>
  () =>
    setAim({ ...aim, subject });

function walking(aiming: Aiming): Task {
  const { table, aim } = aiming;
  const offer = offersOf(table, "discard_to_move").find(({ action }) => action.card === aim.card);
  const obstacle = table.view.obstacles[aim.card];
  return {
    prompt: obstacle
      ? say("aim.only_walk", { why: say(`why.${obstacle}`) })
      : say("aim.walk", { card: titleOf(aim.card) }),
    tiles: toTiles(aiming, offer),
    sign: "walk",
    refusal: () => "one_step_only",
  };
}

/** A player is touched by their name, or by their tile if no other target shares it. */
function atPlayers({ table, aim }: Aiming, seats: Touches): Task {
  const on = (tile: number) => [...seats].filter(([seat]) => table.view.seats[seat]?.tile === tile);
  const tiles: Touches = new Map();
  for (const tile of table.view.tiles.keys()) {
    const [only, another] = on(tile);
    if (only) tiles.set(tile, another ? () => table.explain("crowded_tile") : only[1]);
  }
  return { prompt: say(`aim.${aim.card}`), tiles, seats, refusal: () => "no_target_there" };
}

/** The second half of moving a token or a player. */
function onwards(aiming: Aiming, offer: Offer<Play>, prompt: string): Task {
  const origin = offer.action.origin ?? 0;
  return {
    prompt,
    tiles: toTiles(aiming, offer).set(origin, choosing(aiming, null)),
    picked: [origin],
    refusal: () => "next_to_the_picked",
  };
}

function subjectOf({ table, aim }: Aiming, suggestion: "tile" | "seat") {
  const search = table.view.pending_search;
  const spoilable = search?.finds && search.seat !== table.seat;
  return aim.subject === undefined && spoilable ? search[suggestion] : aim.subject;
}

function windsOfChange(aiming: Aiming, plays: Offer<Play>[]): Task {
  const offer = plays.find(({ action }) => action.origin === subjectOf(aiming, "tile"));
  if (offer) return onwards(aiming, offer, say("aim.winds_of_change.to"));
  return {
    prompt: say("aim.winds_of_change"),
    tiles: new Map(
      plays.map(({ action }) => [action.origin ?? 0, choosing(aiming, action.origin)]),
    ),
    refusal: () => "no_token_there",
  };
}

function dustStorm(aiming: Aiming, plays: Offer<Play>[]): Task {
  const seats: Touches = new Map(
    plays.map(({ action }) => [action.target ?? 0, choosing(aiming, action.target)]),
  );
  const offer = plays.find(({ action }) => action.target === subjectOf(aiming, "seat"));
  if (!offer) return atPlayers(aiming, seats);
  const name = aiming.table.name(offer.action.target ?? 0);
  return onwards(aiming, offer, say("aim.dust_storm.to", { name }));
}

function grapplingHook(aiming: Aiming, { action }: Offer<Play>, reach: number[]): Task {
  const first = reach.find((tile) => tile === aiming.aim.subject);
  const touch = (tile: number) => {
    if (first === undefined) return choosing(aiming, tile);
    return tile === first ? choosing(aiming, null) : () => send(aiming, action, [first, tile]);
  };
  const task: Task = {
    prompt: say("aim.grappling_hook"),
    tiles: new Map(reach.map((tile) => [tile, touch(tile)])),
    sign: "search",
    refusal: () => "out_of_reach",
  };
  if (first === undefined) return task;
  const button = { name: "only_this", press: () => send(aiming, action, [first]) };
  return { ...task, prompt: say("aim.grappling_hook.second"), picked: [first], button };
}

function onTheSpot(aiming: Aiming, { action }: Offer<Play>): Task {
  const press = () => send(aiming, action);
  const card = titleOf(action.card);
  const wasted = action.card === "shovel" && action.tokens === 0;
  return {
    prompt: say(wasted ? "aim.nothing_to_dig" : "aim.confirm", { card }),
    tiles: new Map([[ownTile(aiming.table) ?? 0, press]]),
    button: { name: "play", press },
    refusal: () => "own_tile_only",
  };
}

export function aimTask(aiming: Aiming): Task {
  const { card } = aiming.aim;
  const plays = playsOf(aiming.table, card);
  const [offer, another] = plays;
  if (aiming.aim.walking || !offer) return walking(aiming);
  if (card === "winds_of_change") return windsOfChange(aiming, plays);
  if (card === "dust_storm") return dustStorm(aiming, plays);
  if (card === "grappling_hook" && another) return grapplingHook(aiming, offer, choicesOf(offer));
  if (offer.action.target !== null) {
    const seats = plays.map(
      ({ action }) => [action.target ?? 0, () => send(aiming, action)] as const,
    );
    return atPlayers(aiming, new Map(seats));
  }
  if (!offer.pick) return onTheSpot(aiming, offer);
  return {
    prompt: say(`aim.${card}`),
    tiles: toTiles(aiming, offer),
    refusal: () => "out_of_reach",
  };
}
