import { otherSeats } from "../../../../table/game";
import { say, titleOf } from "../cards";
import { type Hold, refuses, type Task } from "./task";

const EMPTY = "";

export function lice({ table, picked, pick }: Hold): Task {
  const others = otherSeats(table.seat, table.view.seats.length).map(table.name);
  const [left = "", right = ""] = [others[0], others.at(-1)];
  // A place for each neighbour, so that taking one card back does not redirect the other.
  const cards = picked ?? [EMPTY, EMPTY];
  const [first = EMPTY, second = EMPTY] = cards;
  const open = cards.indexOf(EMPTY);

  const task: Task = {
    prompt: open === 0 ? say("prompt.lice_left", { left }) : say("prompt.lice_right", { right }),
    whyNot: "answer_the_plague",
    card(card) {
      const held = cards.indexOf(card);
      const chosen = held >= 0;
      if (!chosen && open < 0) return refuses(table, "enough");
      const next = [...cards];
      next[chosen ? held : open] = chosen ? EMPTY : card;
      return {
        chosen,
        glow: !chosen,
        tag: chosen ? say(held === 0 ? "card.left" : "card.right") : undefined,
        onClick: () => pick(next.some(Boolean) ? next : null, next.every(Boolean)),
      };
    },
  };
  if (open >= 0) return task;
  return {
    ...task,
    prompt: say("prompt.lice_pass", {
      left,
      right,
      first: titleOf(first),
      second: titleOf(second),
    }),
    buttons: [{ label: say("button.pass"), action: { type: "pass_cards", cards } }],
  };
}
