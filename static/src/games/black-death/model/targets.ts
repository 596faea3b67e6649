/** What can be pressed on the map, as the map and the close-up show it. */

import type { GameAction, Infect } from "../../../generated/black-death";
import { type Thing, whichOf } from "../../../table/interaction/controls";
import type { Effect, Interaction } from "../../../table/interaction/interaction";
import type { Place } from "./atlas";
import { heldIn } from "./controls";
import type { PlagueTable } from "./match";
import { chanceOf, oddsOf, rollOf, say, sumOf } from "./words";

/** A square or a whole region, and what pressing it does. */
export interface Target {
  thing: Thing;
  label: string;
  /** A few characters for the map: the odds or the cost. */
  tag?: string;
  /** How that figure adds up. */
  sum?: string[];
  /** Pressing a region takes its square of highest rank. */
  rank: number;
  chosen: boolean;
  /** Possible, but not what the eye should be drawn to. */
  faint?: boolean;
  /** It makes a move, and does not only change a selection. */
  sends: boolean;
}

export interface Targets {
  squares: Map<number, Target>;
  regions: Map<number, Target>;
  /** The region of the lifted unit or of the war, whose neighbours must all be in view. */
  centre: Place | undefined;
  /** The lines that a War! would close. */
  lines: (number | null)[];
  /** Where the player should look first. */
  suggested: Place | undefined;
}

type Wording = Pick<Target, "label"> & Partial<Target>;

const [EMPTY_FIRST, DESTINATIONS_FIRST, LIFTED_FIRST, HINTED_FIRST] = [10, 10, 20, 100];

export const modifierOf = (table: PlagueTable, square: number) =>
  table.atlas.placeOf(square)?.squares.find(({ number }) => number === square)?.modifier ?? 0;

export function costOf({ view }: PlagueTable, origin: number, square: number): number {
  const routes = view.movers.find((mover) => mover.origin === origin)?.routes;
  return routes?.find(({ to }) => to.includes(square))?.cost ?? 0;
}

function infecting(table: PlagueTable, square: number, { needed, trade }: Infect): Wording {
  const { modifiers = [] } = table.view.targets.find((each) => each.square === square) ?? {};
  const total = modifiers.reduce((sum, { amount }) => sum + amount, Number(trade));
  const odds = { roll: rollOf(needed), chance: chanceOf(needed) };
  return {
    label: say(table.units.has(square) ? "touch.convert" : "touch.infect", odds),
    tag: oddsOf(needed),
    sum: [
      ...sumOf(modifiers),
      ...(trade ? [say("cause.trade")] : []),
      ...(total === needed ? [] : [say(total < needed ? "cause.one" : "cause.six")]),
    ],
    rank: needed + (table.units.has(square) ? 0 : EMPTY_FIRST),
  };
}

function wordingOf(
  table: PlagueTable,
  now: Interaction<GameAction>,
  number: number,
  { does, route }: Effect<GameAction>,
): Wording | undefined {
  const action = route.offer?.action;
  const chosen = does === "release";
  switch (action?.type) {
    case "place":
      if (chosen) return { label: say("touch.take_back"), rank: -9 };
      return { label: say("touch.place"), rank: modifierOf(table, number) };
    case "infect":
      return infecting(table, number, action);
    case "move":
    case "move_off": {
      if (does === "send" && action.type === "move") {
        const cost = costOf(table, action.origin, number);
        const tag = say(cost === 0 ? "move.free" : "move.cost", { cost });
        const rank = DESTINATIONS_FIRST + modifierOf(table, number);
        return { label: say("touch.move", { cost }), tag, rank };
      }
      if (chosen) return { label: say("touch.put_down"), rank: LIFTED_FIRST };
      const { movers, exits } = table.view;
      const isOwn = (square: number) => table.units.get(square)?.seat === table.seat;
      const anyOwn = [...movers.map(({ origin }) => origin), ...exits].some(isOwn);
      const faint = does === "replace" || (anyOwn && !isOwn(number));
      return { label: say("touch.lift"), rank: Number(isOwn(number)), faint };
    }
    case "remove":
      return {
        label: say(chosen ? "touch.spare" : "touch.mark"),
        sum: table.view.removal?.ruinable.includes(number) ? [say("touch.ruinable")] : undefined,
        rank: Number(chosen === Boolean(now.ready)),
      };
    case "ruin":
      return { label: say("touch.ruin") };
    case "play_fire": {
      const { victim } = action;
      if (victim === null) return { label: say("touch.fire"), rank: 1 };
      const sum = [say("touch.fire_scores", { disease: table.nameOf(victim) })];
      return { label: say("touch.fire"), sum, rank: victim === table.seat ? 2 : 0 };
    }
    case "play_quarantine":
      return { label: say("touch.quarantine") };
    case "play_war":
      if (now.steps.length === 1) return { label: say("touch.war") };
      if (number === action.region) return chosen ? { label: say("touch.no_war") } : undefined;
      return {
        label: say(chosen ? "touch.open_line" : "touch.close_line"),
        tag: say(chosen ? "war.closed" : "war.open"),
        chosen: false,
      };
  }
}

const byRank = ([, one]: [number, Target], [, other]: [number, Target]) => other.rank - one.rank;

export function targetsOf(table: PlagueTable, now: Interaction<GameAction>): Targets {
  const { atlas } = table;
  const [squares, regions] = [new Map<number, Target>(), new Map<number, Target>()];
  for (const [thing, effect] of now.effects) {
    const [square, region] = [whichOf("square", thing), whichOf("region", thing)];
    // A card in the hand keeps the map to itself.
    if (!(square ?? region) || (heldIn(now) && !now.routes.includes(effect.route))) continue;
    const number = Number(square ?? region);
    const wording = wordingOf(table, now, number, effect);
    if (!wording) continue;
    const [chosen, sends] = [effect.does === "release", effect.does === "send"];
    const rank = (wording.rank ?? 0) + (now.hinted.includes(thing) && !chosen ? HINTED_FIRST : 0);
    (square ? squares : regions).set(number, { thing, chosen, sends, ...wording, rank });
  }
  // While a hint is on show, no region but its own is put forward.
  const best = (targets: Map<number, Target>) =>
    [...targets]
      .filter(([, { thing }]) => !table.hinted || now.hinted.includes(thing))
      .sort(byRank)[0]?.[0];
  const [lifted, theatre] = [whichOf("square", now.steps[0]), whichOf("region", now.steps[1])];
  return {
    squares,
    regions,
    centre: lifted ? atlas.placeOf(Number(lifted)) : atlas.place(Number(theatre)),
    lines: now.ready?.type === "play_war" ? now.ready.lines : [],
    suggested:
      atlas.placeOf(best(squares)) ?? (table.hinted ? atlas.place(best(regions)) : undefined),
  };
}

/** What pressing a region does, when no one square of it is meant. */
export function bestTarget({ squares, regions }: Targets, place: Place): Target | undefined {
  const own = place.squares.flatMap(({ number }) => squares.get(number) ?? []);
  return regions.get(place.number) ?? own.sort((one, other) => other.rank - one.rank)[0];
}
