import type { GameAction, Place } from "../../../generated/ten-plagues";
import { formatList, formatNumber } from "../../../i18n/words";
import { otherSeats } from "../../../table/game";
import { whichOf } from "../../../table/interaction/controls";
import type { Interaction } from "../../../table/interaction/interaction";
import { offersOf } from "../../../table/interaction/offers";
import { eventName, listOf, nameOf, numberOf, plagueOf, pointsOf, say, titleOf } from "./cards";
import { type PlaguesTable, placesOf, readyPlaces, spares } from "./controls";
import { wordGoal } from "./goals";
import { chanceOf, FLIPS } from "./wildBeasts";

type Now = Interaction<GameAction>;

function waiting({ view: { event, step, turn }, waiting, name }: PlaguesTable): string {
  if (!event) return say(`prompt.watch.${step}`, { name: name(turn) });
  const names = formatList(waiting.map(name));
  return say("prompt.watch.event", { plague: eventName(event.kind), names });
}

export function drawPrompt(table: PlaguesTable): string {
  const take = offersOf(table, "take_discard")[0]?.action;
  const draw = take ? say("prompt.draw_or_take", { card: titleOf(take.card) }) : say("prompt.draw");
  const ready = placesOf(table.view).some((place) => place.progress?.missing === 0);
  return ready ? say("prompt.draw_then_complete", { draw }) : draw;
}

function discarding(table: PlaguesTable, { steps, armed }: Now, aim?: Place): string {
  const card = whichOf("hand", armed ?? steps[0]);
  if (!aim)
    return card ? say("prompt.confirm_discard", { card: titleOf(card) }) : say("prompt.discard");
  const values = { goal: wordGoal(aim.card.goal), points: pointsOf(aim.card.points) };
  if (!card) return say("prompt.can_complete", values);
  const elsewhere = readyPlaces(table).some((place) => spares(place, card));
  const needed = elsewhere ? "prompt.needed_or_switch" : "prompt.needed";
  const key = spares(aim, card) ? "prompt.discard_then_complete" : needed;
  return say(key, { ...values, card: titleOf(card) });
}

function laying({ routes, picked, ready }: Now, { card, size }: Place): string {
  const canChange = routes.length > 1 || routes[0]?.items.length !== size;
  const proposal = canChange ? "prompt.lay_or_change" : "prompt.lay";
  const fault = picked.length === size ? "prompt.lay_wrong" : "prompt.lay_count";
  const values = { goal: wordGoal(card.goal), count: size, chosen: picked.length };
  return say(ready ? proposal : fault, values);
}

function passing(table: PlaguesTable, { picked, ready }: Now): string {
  const others = otherSeats(table.seat, table.view.seats.length).map(table.name);
  const [left = "", right = ""] = [others[0], others.at(-1)];
  if (ready?.type !== "pass_cards") {
    return say(picked[0] ? "prompt.lice_right" : "prompt.lice_left", { left, right });
  }
  const [first = "", second = ""] = ready.cards.map(titleOf);
  return say("prompt.lice_pass", { left, right, first, second });
}

function guessing({ view }: PlaguesTable, { effects }: Now): string {
  const action = effects.get("guess")?.action;
  const plague = action?.type === "name_plague" && action.plague;
  const number = action?.type === "name_number" && action.number;
  if (!action) return say("prompt.guess");
  const guess = plague ? nameOf(plague) : formatNumber(Number(number));
  const chance = chanceOf(view, (card) => plagueOf(card) === plague || numberOf(card) === number);
  // With a shuffle among the flips, cards that were placed come back into play.
  const key = view.deck < FLIPS ? "prompt.confirm_guess" : "prompt.guess_chance";
  return say(key, { guess, percent: Math.round(chance * 100) });
}

/** `aim` is the goal that the turn is about, if there is one. */
export function promptFor(table: PlaguesTable, now: Now, aim?: Place): string | null {
  const [{ action, pick } = {}] = table.offers;
  const { ready, picked, routes } = now;
  switch (action?.type) {
    case undefined:
      return waiting(table);
    case "draw":
    case "take_discard":
      return drawPrompt(table);
    case "discard":
    case "discard_to_complete":
      return discarding(table, now, aim);
    case "complete":
      return aim ? laying(now, aim) : null;
    case "swap":
      if (ready?.type === "swap") {
        return say("prompt.frogs_swap", { give: titleOf(ready.give), take: titleOf(ready.take) });
      }
      return say(whichOf("display", picked[0]) ? "prompt.frogs_give" : "prompt.frogs_take");
    case "pass_cards":
      return passing(table, now);
    case "name_plague":
    case "name_number":
      return guessing(table, now);
    case "remove_pyramid_card":
      return aim
        ? say("prompt.confirm_hail", { goal: wordGoal(aim.card.goal) })
        : say("prompt.hail");
    case "give_up": {
      if (!pick) return say(`prompt.nothing.${action.plague}`);
      if (ready?.type !== "give_up") {
        return say(`prompt.give_up.${action.plague}`, { count: pick.count, chosen: picked.length });
      }
      const key = routes[0]?.picking === "fixed" ? "prompt.must_give_up" : "prompt.confirm_give_up";
      return say(key, { cards: listOf(ready.cards) });
    }
  }
}
