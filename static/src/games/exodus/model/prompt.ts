import { type Thing, whichOf } from "../../../table/interaction/controls";
import { offersOf } from "../../../table/interaction/offers";
import { kindOf, say, titleOf } from "./cards";
import { type ExodusTable, playable } from "./controls";

function forChosenCard(table: ExodusTable, card: string): string {
  const kind = kindOf(card);
  if (kind === "right") return say("prompt.to_rights");
  if (playable(table).includes(card))
    return say(kind === "trial" ? "prompt.to_rival" : "prompt.to_own_road");
  const obstacle = table.view.step === "play" && table.view.obstacles[card];
  return obstacle
    ? say("prompt.only_discard", { why: say(`why.${obstacle}`) })
    : say("prompt.to_discards");
}

function forOwnTurn(table: ExodusTable): string {
  const { step } = table.view;
  if (step === "draw") {
    return say(offersOf(table, "take_discard").length ? "prompt.draw_or_take" : "prompt.draw");
  }
  const stuck = step === "play" && playable(table).length === 0;
  return say(stuck ? "prompt.stuck" : `prompt.${step}`);
}

export function promptFor(table: ExodusTable, held?: Thing): string | null {
  const { view } = table;
  if (table.waiting.length === 0) return null;
  if (held === "signpost") return say("prompt.extend");
  const chosen = whichOf("hand", held);
  if (chosen) return forChosenCard(table, chosen);
  if (view.window) {
    const call = view.calls.at(-1);
    if (!table.awaited) return null;
    if (call && call.seat === view.seat) {
      const another = offersOf(table, "call_right").length > 0;
      const key = another ? "prompt.own_right_or_another" : "prompt.own_right";
      return say(key, { card: titleOf(call.card) });
    }
    return call
      ? say("prompt.rights_window", { name: table.name(call.seat), card: titleOf(call.card) })
      : say("prompt.extension_window");
  }
  if (table.awaited) return forOwnTurn(table);
  const key = view.step === "draw" ? "drawing" : view.step === "give_up" ? "giving_up" : "playing";
  const doing = say(`prompt.${key}`, { name: table.name(view.turn) });
  return playable(table).length ? say("prompt.may_call", { doing }) : doing;
}
