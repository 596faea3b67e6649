import { formatList } from "../../../../i18n/words";
import { eventName, say } from "../cards";
import { type Hold, refuses, type Task } from "./task";

export function waiting({ table }: Hold): Task {
  const { event, step, turn, choice } = table.view;
  if (!event) {
    const prompt = say(`prompt.watch.${step}`, { name: table.name(turn) });
    return { prompt, whyNot: "not_your_turn" };
  }
  const names = formatList(table.waiting.map(table.name));
  const safe = event.kind === "boils" ? "safe_from_boils" : "not_your_turn";
  const whyNot = choice ? "already_chosen" : safe;
  return {
    prompt: say("prompt.watch.event", { plague: eventName(event.kind), names }),
    whyNot,
    card: (card) => ({ ...refuses(table, whyNot), chosen: choice?.includes(card) }),
  };
}
