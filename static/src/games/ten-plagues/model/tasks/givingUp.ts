/** Cards for the Tomb: Wild Beasts, Pestilence, Boils and Death of the Firstborn. */
import type { Plague } from "../../../../generated/ten-plagues";
import { toggled } from "../../../../table/choice";
import { offersOf } from "../../../../table/game";
import { listOf, say } from "../cards";
import { fills, type Hold, plays, refuses, type Task, within } from "./task";

export function givingUp({ table, picked, pick }: Hold, plague: Plague): Task {
  const offers = offersOf(table, "give_up");
  const { count = 0, from = [] } = offers[0]?.pick ?? {};
  const forced = offers.length === 1 && from.length === count;
  const cards = forced ? (from as string[]) : (picked ?? []);
  const enough = (chosen: string[]) => offers.some((offer) => fills(offer, chosen));
  const allowed = (chosen: string[]) =>
    chosen.length <= count && offers.some((offer) => within(offer, chosen));
  const action = { type: "give_up", plague, cards } as const;

  function prompt(): string {
    if (count === 0) return say(`prompt.nothing.${plague}`);
    if (!enough(cards)) return say(`prompt.give_up.${plague}`, { count, chosen: cards.length });
    return say(forced ? "prompt.must_give_up" : "prompt.confirm_give_up", { cards: listOf(cards) });
  }

  return {
    prompt: prompt(),
    buttons: enough(cards) ? [{ label: say(count ? "button.entomb" : "button.show"), action }] : [],
    whyNot: "answer_the_plague",
    card(card) {
      const obstacle = table.view.obstacles[card];
      if (obstacle) return refuses(table, obstacle);
      if (forced) return { ...refuses(table, "no_choice"), chosen: true };
      const chosen = cards.includes(card);
      const next = count === 1 && !chosen ? [card] : toggled(cards, card);
      if (!allowed(next)) return refuses(table, next.length > count ? "enough" : "not_a_pair");
      return {
        chosen,
        glow: !chosen && !enough(cards),
        onClick: () => pick(next.length ? next : null, enough(next)),
      };
    },
    pile: (name) => (name === "tomb" && count && enough(cards) ? plays(table, action) : undefined),
  };
}
