/** The task when no card is picked up: a step of the viewer's turn, a window, or waiting. */
import { offersOf } from "../../../table/game";
import { FACES, say } from "./cards";
import { type DaysTable, ownTile, type Task } from "./task";

const playable = (table: DaysTable) => offersOf(table, "play").map(({ action }) => action.card);

function inWindow(table: DaysTable): string | null {
  const search = table.view.pending_search;
  const canPlay = playable(table).length > 0;
  if (!search) {
    return table.awaited ? say(canPlay ? "prompt.doom" : "prompt.doom_idle") : null;
  }
  const who = search.seat === table.seat ? "you" : "rival";
  const what = search.finds ? table.view.tiles[search.tile]?.terrain : "nothing";
  const news = say(`prompt.search_by.${who}`, {
    name: table.name(search.seat),
    place: say(`place.${what}`),
  });
  if (!table.awaited) return say(who === "you" ? "prompt.rivals_may" : "prompt.watch", { news });
  return say(canPlay ? "prompt.react" : `prompt.idle.${who}`, { news });
}

function waiting(table: DaysTable): Task {
  const { view } = table;
  const idle = (prompt: string | null, why: string) => ({
    prompt,
    tiles: new Map(),
    refusal: () => why,
  });
  if (view.window) return idle(inWindow(table), table.awaited ? "pick_a_card" : "window_open");
  if (table.waiting.length === 0) return idle(null, "game_over");
  return idle(say(`prompt.their.${view.step}`, { name: table.name(view.turn) }), "not_your_turn");
}

export function stepTask(table: DaysTable): Task {
  const places = offersOf(table, "place");
  if (places.length > 0) {
    return {
      prompt: say("prompt.place"),
      tiles: new Map(places.map(({ action }) => [action.tile, () => table.act(action)])),
      refusal: () => "no_such_tile",
    };
  }

  const moves = offersOf(table, "move");
  const stay = moves.find(({ action }) => action.to === ownTile(table))?.action;
  if (stay) {
    return {
      prompt: say("prompt.move"),
      tiles: new Map(moves.map(({ action }) => [action.to, () => table.act(action)])),
      button: { name: "stay", press: () => table.act(stay), quiet: true },
      refusal: () => "too_far",
    };
  }

  const search = offersOf(table, "search")[0]?.action;
  if (search) {
    const press = () => table.act(search);
    return {
      prompt: say(search.tokens ? "prompt.search" : "prompt.search_empty"),
      tiles: new Map([[search.origin, press]]),
      sign: "search",
      button: { name: "search", press },
      refusal: () => "search_next",
    };
  }

  const end = offersOf(table, "end_turn")[0]?.action;
  if (!end) return waiting(table);
  const hasGear = playable(table).some((card) => FACES[card].kind === "gear");
  return {
    prompt: hasGear ? say("prompt.gear", { count: table.view.gear_left }) : say("prompt.no_gear"),
    tiles: new Map(),
    button: { name: "end_turn", press: () => table.act(end) },
    refusal: () => "already_searched",
  };
}
