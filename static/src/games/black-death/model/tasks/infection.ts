import type { Target } from "../../../../generated/black-death";
import { offersOf } from "../../../../table/game";
import { chanceOf, oddsOf, rollOf, say, sumOf } from "../words";
import { type Button, type Drafting, pickable, type Task, type Touch } from "./task";

/** Touching a region takes an empty square before any rival's unit. */
const EMPTY_FIRST = 10;

export function infectionTask(
  { table, draft, setDraft }: Drafting,
  repeat: boolean,
  setRepeat: (on: boolean) => void,
): Task {
  const { targets, phase, diseases, turn } = table.view;
  const offers = offersOf(table, "infect");
  const canTrade = offers.some(({ action }) => action.trade);
  const trade = canTrade && draft.trade === true;

  function touch({ square, modifiers, ...target }: Target): Touch {
    const needed = (trade && target.needed_with_trade) || target.needed;
    const ways = offers.filter(
      (offer) => offer.action.trade === trade && pickable(offer).includes(square),
    );
    const way = ways.find(({ action }) => action.repeat === repeat) ?? ways[0];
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
      act: () => way && table.act({ ...way.action, squares: [square] }),
    };
  }

  const buttons: Button[] = [];
  if (canTrade) {
    const press = () => setDraft({ trade: !trade });
    buttons.push({ name: "trade", label: say("button.trade"), on: trade, press });
  }
  if (offers.some(({ action }) => action.repeat)) {
    const press = () => setRepeat(!repeat);
    buttons.push({ name: "repeat", label: say("button.repeat"), on: repeat, press });
  }
  for (const { action } of offersOf(table, "end_infection")) {
    const [label, primary] = [say("button.end_infection"), targets.length === 0];
    buttons.push({ name: "end-infection", label, primary, press: () => table.act(action) });
  }

  const entering = targets.some(({ source }) => source === null);
  const stuck = diseases[turn]?.stock === 0 ? "no_stock" : "no_target";
  const prompt = targets.length === 0 ? stuck : entering ? "enter" : "infect";
  return {
    prompt: say(`prompt.${prompt}`, { count: phase.attempts - Number(trade) }),
    buttons,
    squares: new Map(targets.map((target) => [target.square, touch(target)])),
    why: entering ? "enter_in_the_east" : "not_a_target",
  };
}
