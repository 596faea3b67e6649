import { offersOf } from "../../../../table/game";
import { say, titleOf } from "../cards";
import { type Hold, placesOf, plays, refuses, type Task } from "./task";

export function drawing({ table }: Pick<Hold, "table">): Task {
  const take = offersOf(table, "take_discard")[0]?.action;
  const cannotTake = refuses(table, table.view.discard_pile_obstacle ?? "no_discards");
  const piles = {
    deck: plays(table, { type: "draw" }),
    discards: take ? plays(table, take) : cannotTake,
    tomb: undefined,
  };
  const draw = take ? say("prompt.draw_or_take", { card: titleOf(take.card) }) : say("prompt.draw");
  const ready = placesOf(table.view).some((place) => place.progress?.missing === 0);
  return {
    prompt: ready ? say("prompt.draw_then_complete", { draw }) : draw,
    whyNot: "draw_first",
    pile: (name) => piles[name],
  };
}
