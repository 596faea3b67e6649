import type { GameAction } from "../../../generated/ten-days";
import type { Interaction } from "../../../table/interaction/interaction";
import { offersOf } from "../../../table/interaction/offers";
import { FACES, say, titleOf } from "./cards";
import { type DaysTable, heldIn } from "./controls";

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

/** With no card picked up: a step of the viewer's turn, a window, or waiting. */
export function stepPrompt(table: DaysTable): string | null {
  const { step, window, turn, gear_left } = table.view;
  if (window) return inWindow(table);
  if (table.waiting.length === 0) return null;
  if (!table.awaited) return say(`prompt.their.${step}`, { name: table.name(turn) });
  if (offersOf(table, "search")[0]?.action.tokens === 0) return say("prompt.search_empty");
  if (step !== "gear") return say(`prompt.${step}`);
  const hasGear = playable(table).some((card) => FACES[card].kind === "gear");
  return hasGear ? say("prompt.gear", { count: gear_left }) : say("prompt.no_gear");
}

export function promptFor(table: DaysTable, now: Interaction<GameAction>): string | null {
  const held = heldIn(table, now);
  if (!held) return stepPrompt(table);
  const { card, walking } = held;
  const values = { card: titleOf(card) };
  const action = now.routes[0]?.offer?.action;
  if (walking || action?.type !== "play") {
    const obstacle = table.view.obstacles[card];
    return obstacle
      ? say("aim.only_walk", { why: say(`why.${obstacle}`) })
      : say("aim.walk", values);
  }
  if (now.effects.has("play")) {
    return say(card === "shovel" && !action.tokens ? "aim.nothing_to_dig" : "aim.confirm", values);
  }
  if (now.steps.length > 1) return say(`aim.${card}.to`, { name: table.name(action.target ?? 0) });
  return say(now.picked.length ? `aim.${card}.second` : `aim.${card}`);
}
