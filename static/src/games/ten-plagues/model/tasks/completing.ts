/** The table proposes the cards to lay, and the player may change them. */
import type { GameAction, Place } from "../../../../generated/ten-plagues";
import { toggled } from "../../../../table/choice";
import { offersOf } from "../../../../table/game";
import { pointsOf, say } from "../cards";
import { wordGoal } from "../goals";
import { preferred } from "./discarding";
import { fills, type Hold, placesOf, plays, refuses, type Task, within } from "./task";

export function completing(hold: Hold): Task {
  const { table } = hold;
  const offersFor = (place: Place) =>
    offersOf(table, "complete").filter(({ action }) => action.pyramid_card === place.card.id);
  const ready = placesOf(table.view).filter((place) => offersFor(place).length > 0);
  const aim = preferred(ready, hold);
  if (!aim) return { prompt: null, whyNot: "must_complete" };

  const offers = offersFor(aim);
  const cards = hold.picked ?? aim.progress?.towards ?? [];
  const meets = (laid: string[]) => offers.some((offer) => fills(offer, laid));
  const action: GameAction = { type: "complete", pyramid_card: aim.card.id, cards };
  const confirm = meets(cards) ? plays(table, action) : refuses(table, "goal_not_met");
  const canChange = offers.length > 1 || offers[0]?.pick?.from.length !== aim.size;
  const fault = cards.length === aim.size ? "prompt.lay_wrong" : "prompt.lay_count";
  const proposal = canChange ? "prompt.lay_or_change" : "prompt.lay";
  const values = { goal: wordGoal(aim.card.goal), count: aim.size, chosen: cards.length };
  const label = say("button.complete", { points: pointsOf(aim.card.points) });

  return {
    prompt: say(meets(cards) ? proposal : fault, values),
    buttons: meets(cards) ? [{ label, action }] : [],
    whyNot: "must_complete",
    aim,
    card(card) {
      if (!offers.some((offer) => within(offer, [card]))) return refuses(table, "not_for_goal");
      const [chosen, next] = [cards.includes(card), toggled(cards, card)];
      return { chosen, glow: !chosen, onClick: () => hold.pick(next, meets(next)) };
    },
    goal(place) {
      if (place === aim) return { ...confirm, chosen: true };
      if (!ready.includes(place)) return refuses(table, place.obstacle ?? "cards_missing");
      return {
        glow: true,
        onClick() {
          hold.pick(null);
          hold.study(place);
        },
      };
    },
    pile: (name) => (name === "tomb" ? confirm : undefined),
  };
}
