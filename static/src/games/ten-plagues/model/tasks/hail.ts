import { say } from "../cards";
import { wordGoal } from "../goals";
import { type Hold, oneOf, placesOf, type Task } from "./task";

export function hail(hold: Hold): Task {
  const aim = placesOf(hold.table.view).find(({ card }) => card.id === hold.picked?.[0]);
  const task: Task = {
    prompt: say("prompt.hail"),
    whyNot: "answer_the_plague",
    goal: ({ card }) => oneOf(hold, card.id),
  };
  if (!aim) return task;
  const action = { type: "remove_pyramid_card", pyramid_card: aim.card.id } as const;
  return {
    ...task,
    aim,
    prompt: say("prompt.confirm_hail", { goal: wordGoal(aim.card.goal) }),
    buttons: [{ label: say("button.remove"), action }],
  };
}
