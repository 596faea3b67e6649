import type { PlagueTable } from "../match";
import { say } from "../words";
import type { Task } from "./task";

function promptOf(table: PlagueTable): string | null {
  const { step, turn, removal } = table.view;
  const values = { name: table.name(turn), disease: table.nameOf(turn) };
  if (step === "create") return null;
  if (step === "opening") {
    if (!table.awaited) return null;
    return say(turn === table.seat ? "prompt.own_opening" : "prompt.opening", values);
  }
  if (step === "cure" && removal) {
    const [name, disease] = [table.name(removal.chooser), table.nameOf(removal.owner)];
    return say("watch.cure", { name, disease });
  }
  return say(`watch.${step}`, values);
}

/** Somebody else's move, or the pause for cards before a phase. */
export const watchingTask = (table: PlagueTable): Task => ({
  prompt: promptOf(table),
  buttons: [],
  why: table.awaited ? "card_or_pass" : "not_your_turn",
});
