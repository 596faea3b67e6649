/** After the Mortality roll: which units go, and which square falls into ruin. */

import { toggled } from "../../../../table/choice";
import { offersOf } from "../../../../table/game";
import type { PlagueTable } from "../match";
import { say } from "../words";
import { type Drafting, pickable, type Task, touchesOf } from "./task";

export function removalTask({ table, draft, setDraft }: Drafting): Task {
  const { removal, step } = table.view;
  const [offer] = offersOf(table, "remove");
  const count = offer?.pick?.count ?? 0;
  const marked = draft.squares ?? removal?.proposed ?? [];
  const ready = marked.length === count;
  const confirm = {
    name: "remove",
    label: say(`button.${step}`, { count }),
    primary: true,
    press: () => table.act({ type: "remove", squares: marked }),
  };
  return {
    prompt: ready
      ? say(`prompt.${step}`, { count, disease: table.nameOf(removal?.owner ?? null) })
      : say("prompt.mark_more", { count: count - marked.length }),
    buttons: ready ? [confirm] : [],
    why: "no_victim_there",
    squares: touchesOf(pickable(offer), (square) => {
      const chosen = marked.includes(square);
      return {
        label: say(chosen ? "touch.spare" : "touch.mark"),
        sum: removal?.ruinable.includes(square) ? [say("touch.ruinable")] : undefined,
        rank: Number(chosen === ready),
        chosen,
        reversible: true,
        act: () => setDraft({ squares: toggled(marked, square, count) }),
      };
    }),
  };
}

export const ruinTask = (table: PlagueTable): Task => ({
  prompt: say("prompt.ruin"),
  buttons: [],
  why: "cannot_be_ruined",
  squares: touchesOf(
    offersOf(table, "ruin").map(({ action }) => action.square),
    (square) => ({ label: say("touch.ruin"), act: () => table.act({ type: "ruin", square }) }),
  ),
});
