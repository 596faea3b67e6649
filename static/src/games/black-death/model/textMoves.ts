/** The offers in words, with their odds and costs. */

import type { GameAction, Infect } from "../../../generated/black-death";
import { formatList } from "../../../i18n/words";
import type { Offer } from "../../../table/game";
import { type Line, type Picking, sentences, type Wording } from "../../../table/text/contract";
import { farEnd } from "./atlas";
import { coach, where } from "./coach";
import { isRisky } from "./controls";
import type { PlagueTable } from "./match";
import { averageShare, rowOf } from "./results";
import { costOf, modifierOf } from "./targets";
import { holderOf, roomAround, squaresOf } from "./textMap";
import {
  chanceOf,
  edgeOf,
  ruleOf,
  say,
  shareOf,
  signed,
  sumOf,
  titleOf,
  wordName,
  wordSymptoms,
} from "./words";

function holder(table: PlagueTable, square: number): Line {
  const unit = holderOf(table, square);
  return unit && say("text.holds", { unit });
}

function prospects(table: PlagueTable, square: number): string {
  const amount = modifierOf(table, square);
  return sentences(
    amount !== 0 && say("text.modifier", { amount: signed(amount) }),
    say("text.room", { count: roomAround(table, square) }),
  );
}

function odds(table: PlagueTable, { needed, trade, squares: [square = -1] }: Infect): string {
  const { modifiers = [] } = table.view.targets.find((each) => each.square === square) ?? {};
  const sum = formatList([...sumOf(modifiers), ...(trade ? [say("cause.trade")] : [])]);
  return sentences(
    say("text.odds", { chance: chanceOf(needed) }),
    holder(table, square),
    say("text.room", { count: roomAround(table, square) }),
    say("text.sum", { needed, sum }),
  );
}

const cost = (table: PlagueTable, origin: number, square: number) =>
  say("text.cost", { count: costOf(table, origin, square) });

function detail(table: PlagueTable, action: GameAction): Line {
  const { components, view } = table;
  switch (action.type) {
    case "choose_track": {
      const track = components.tracks[action.track];
      return view.terms.edges && track && edgeOf(track);
    }
    case "rate": {
      const share = shareOf(averageShare(rowOf(components, action.mortality)));
      const risky = isRisky(action);
      return sentences(
        say("text.ratings", { chance: chanceOf(action.virulence), share }),
        risky && say("create.risky"),
      );
    }
    case "infect":
      return odds(table, action);
    case "move":
      return cost(table, action.origin, action.to[0] ?? -1);
    case "move_off":
      return sentences(
        holder(table, action.squares[0] ?? -1),
        say("text.cost", { count: view.exit_cost }),
      );
    case "ruin":
      return prospects(table, action.square);
    case "play":
      return ruleOf(action.card, components);
    case "play_mutation":
      return say("text.mutates", { disease: table.nameOf(action.target) });
    default:
      return null;
  }
}

function picking(table: PlagueTable, offer: Offer<GameAction>): Picking<number> | undefined {
  const { action } = offer;
  const { atlas, view } = table;
  const square = (number: number, ...facts: Line[]) =>
    sentences(say("text.square", { place: where(number) }), ...facts);
  const way = say(`text.group.${action.type}`);
  switch (action.type) {
    case "place":
      return { way, item: (each) => square(each, prospects(table, each)) };
    case "remove": {
      const ruinable = (each: number) =>
        view.removal?.ruinable.includes(each) && say("touch.ruinable");
      const item = (each: number) => square(each, prospects(table, each), ruinable(each));
      return { way, item, proposal: view.removal?.proposed };
    }
    case "move":
      return {
        way: square(action.origin, holder(table, action.origin), prospects(table, action.origin)),
        item: (to) => square(to, cost(table, action.origin, to), prospects(table, to)),
        slots: [say("text.where_to")],
      };
    case "play_fire": {
      const { victim } = action;
      const scoring = say("touch.fire_scores", { disease: table.nameOf(victim) });
      const item = (each: number) => square(each, holder(table, each));
      return {
        way: victim === null ? say("text.no_victim") : scoring,
        item,
        slots: [say("text.burns")],
      };
    }
    case "play_quarantine":
      return {
        way: titleOf("quarantine"),
        item: (each) => region(table, each),
        slots: [say("text.closes")],
      };
    case "play_war": {
      const theatre = atlas.place(action.region);
      const item = (line: number | null) => {
        const link = atlas.links.find(({ number }) => number === line);
        if (!link || !theatre) return say("text.no_line");
        return say("text.line", { region: region(table, farEnd(link, theatre).number) });
      };
      return { way: region(table, action.region), item };
    }
    default:
      return undefined;
  }
}

function region(table: PlagueTable, number: number): string {
  const place = table.atlas.place(number);
  return place ? say("text.region", { name: place.name, squares: squaresOf(table, place) }) : "";
}

function move(table: PlagueTable, action: GameAction): string {
  if (action.type === "start_over") return say("almanac.start_over_button");
  if (action.type === "take_name")
    return say("text.name", { name: wordName(action.name, table.texts) });
  if (action.type === "take_symptoms" && action.symptoms) {
    return say("text.symptoms", { symptoms: wordSymptoms(action.symptoms, table.texts) });
  }
  if (action.type !== "infect") return coach.move(action, table);
  // The place comes first, since that is what tells one line of the list from the next.
  const order = coach.move({ ...action, repeat: true, trade: false }, table);
  const tried = action.repeat ? say("text.retrying", { order }) : order;
  return action.trade ? say("text.trading", { order: tried }) : tried;
}

function group({ action, text }: Offer<GameAction>): string {
  if (text) return say(`create.${action.type}`, { count: text.max });
  if (action.type === "infect") {
    return say(`text.group.${action.trade ? "trade" : "infect"}${action.repeat ? ".retry" : ""}`);
  }
  if (!("card" in action)) return say(`text.group.${action.type}`);
  return say("table.card", { card: titleOf(action.card), rule: say(`gist.${action.card}`) });
}

export const movesOf = (table: PlagueTable): Wording<GameAction> => ({
  group,
  move: (action) => move(table, action),
  detail: (action) => detail(table, action),
  picking: (offer) => picking(table, offer),
  rank({ action }) {
    if (action.type === "infect") return action.needed;
    if (action.type === "rate") return Math.min(action.virulence, action.mortality);
    return Number(action.type === "move" && table.units.get(action.origin)?.seat === table.seat);
  },
  warning: ({ type }) => type === "start_over" && say("text.start_over"),
});
