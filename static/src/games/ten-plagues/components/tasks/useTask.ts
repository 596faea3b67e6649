import { useLayoutEffect } from "preact/hooks";
import type { Place } from "../../../../generated/ten-plagues";
import { useChoice } from "../../../../table/choice";
import { offersOf } from "../../../../table/game";
import { leadFocusFrom, leadFocusTo } from "../../../../ui/focus";
import { completing } from "../../model/tasks/completing";
import { discarding } from "../../model/tasks/discarding";
import { drawing } from "../../model/tasks/drawing";
import { frogs } from "../../model/tasks/frogs";
import { givingUp } from "../../model/tasks/givingUp";
import { hail } from "../../model/tasks/hail";
import { lice } from "../../model/tasks/lice";
import { type Hold, type PlaguesTable, placesOf, type Task } from "../../model/tasks/task";
import { waiting } from "../../model/tasks/waiting";
import { guessing } from "../../model/tasks/wildBeasts";

function taskFor(hold: Hold): Task {
  const action = hold.table.offers[0]?.action;
  switch (action?.type) {
    case "draw":
    case "take_discard":
      return drawing(hold);
    case "discard":
    case "discard_to_complete":
      return discarding(hold);
    case "complete":
      return completing(hold);
    case "swap":
      return frogs(hold);
    case "pass_cards":
      return lice(hold);
    case "name_plague":
    case "name_number":
      return guessing(hold);
    case "give_up":
      return givingUp(hold, action.plague);
    case "remove_pyramid_card":
      return hail(hold);
    case undefined:
      return waiting(hold);
  }
}

export function useTask(table: PlaguesTable): [Task, Hold] {
  const [choice, choose] = useChoice<{ asked: string; picked: string[] }>();
  const [goal, setGoal] = useChoice<string>();

  // A choice lasts as long as its question, whatever other players answer meanwhile.
  const asked = JSON.stringify(table.offers);
  useLayoutEffect(() => choose(null), [asked]);
  // A goal touched turns ago must not stand in the way of a richer one that is now ready.
  const canComplete = offersOf(table, "discard_to_complete").length > 0;
  useLayoutEffect(() => {
    if (canComplete) setGoal(null);
  }, [canComplete]);
  // One press discards, so a press too many should cost only the card that has just come.
  const { drawn } = table.view;
  useLayoutEffect(() => {
    if (drawn) leadFocusTo(`[data-card="${drawn}"] .glow`);
  }, [drawn]);

  const picked = choice?.asked === asked ? choice.picked : null;
  // A cancelled choice takes its buttons away, and the focus with them.
  useLayoutEffect(() => {
    if (!picked && table.awaited) leadFocusFrom("body", ".prompt .primary", ".hand .glow", ".glow");
  }, [picked]);

  const hold: Hold = {
    table,
    picked,
    pick(next, ready) {
      table.explain(null);
      choose(next && { asked, picked: next });
      if (ready) leadFocusTo(".prompt .primary");
    },
    studied: placesOf(table.view).find(({ card }) => card.id === goal),
    study(place: Place) {
      table.explain(null);
      setGoal(place.card.id === goal ? null : place.card.id);
    },
  };
  return [taskFor(hold), hold];
}
