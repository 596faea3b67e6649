import { leadFocusTo } from "../../../../ui/focus";
import { say, titleOf } from "../cards";
import type { Hold, Task, Touch } from "./task";

export function frogs({ table, picked, pick }: Hold): Task {
  const give = picked?.find((card) => table.view.hand.includes(card));
  const take = picked?.find((card) => card !== give);

  function touch(card: string, current?: string, other?: string): Touch {
    const next = [other, card !== current && card].filter((each) => typeof each === "string");
    return {
      glow: !current,
      chosen: card === current,
      onClick() {
        pick(next.length ? next : null, next.length === 2);
        if (next.length === 1) leadFocusTo(".hand .glow", ".display .glow");
      },
    };
  }

  const task: Task = {
    prompt: say(take ? "prompt.frogs_give" : "prompt.frogs_take"),
    whyNot: "answer_the_plague",
    card: (card) => ({ ...touch(card, give, take), glow: Boolean(take && !give) }),
    option: (card) => touch(card, take, give),
  };
  if (!give || !take) return task;
  return {
    ...task,
    prompt: say("prompt.frogs_swap", { give: titleOf(give), take: titleOf(take) }),
    buttons: [{ label: say("button.swap"), action: { type: "swap", give, take } }],
  };
}
