/** What comes before Infection: making a disease, its first units, and the Luck dice. */

import { toggled } from "../../../../table/choice";
import { offersOf } from "../../../../table/game";
import { Die } from "../../components/panels/Die";
import { stageOf } from "../creation/stage";
import type { PlagueTable } from "../match";
import { say } from "../words";
import { type Drafting, modifierOf, pickable, type Task, touchesOf } from "./task";

export const creationTask = (table: PlagueTable): Task => ({
  prompt: say(`prompt.create.${stageOf(table)}`),
  buttons: [],
  why: "not_offered",
});

export function placeTask({ table, draft, setDraft }: Drafting): Task {
  const [offer] = offersOf(table, "place");
  const [count, placed] = [offer?.pick?.count ?? 0, draft.squares ?? []];
  return {
    prompt: say("prompt.place", { count: count - placed.length }),
    buttons: [],
    why: "enter_in_the_east",
    squares: touchesOf(pickable(offer), (square) => {
      const squares = toggled(placed, square, count);
      const chosen = placed.includes(square);
      return {
        label: say(chosen ? "touch.take_back" : "touch.place"),
        rank: chosen ? -9 : modifierOf(table, square),
        chosen,
        reversible: squares.length < count,
        act: () =>
          squares.length < count ? setDraft({ squares }) : table.act({ type: "place", squares }),
      };
    }),
  };
}

export function luckTask(table: PlagueTable): Task {
  const { dice } = table.view.phase;
  const buttons = offersOf(table, "assign_dice").map(({ action }) => {
    const tries = say("count.tries", { count: action.attempts });
    const moves = say("count.moves", { count: action.points });
    return {
      name: `assign-${action.attempts}`,
      label: (
        <>
          <Die face={action.attempts} /> {tries}
          <Die face={dice.find((die) => die !== action.attempts) ?? action.attempts} /> {moves}
        </>
      ),
      primary: true,
      press: () => table.act(action),
    };
  });
  return { prompt: say("prompt.luck"), buttons, why: "dice_first" };
}
