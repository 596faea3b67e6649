import { useLayoutEffect, useState } from "preact/hooks";
import type { Card } from "../../../../generated/black-death";
import { useChoice } from "../../../../table/choice";
import { leadFocusFrom, leadFocusTo, useFocusReturn } from "../../../../ui/focus";
import type { PlagueTable } from "../../model/match";
import { cardTask } from "../../model/tasks/cardPlay";
import { removalTask, ruinTask } from "../../model/tasks/dying";
import { infectionTask } from "../../model/tasks/infection";
import { movementTask } from "../../model/tasks/movement";
import { creationTask, luckTask, placeTask } from "../../model/tasks/opening";
import type { Draft, Drafting, Task } from "../../model/tasks/task";
import { watchingTask } from "../../model/tasks/watching";

function stepTask(drafting: Drafting, repeat: boolean, setRepeat: (on: boolean) => void): Task {
  const { table } = drafting;
  if (!table.awaited) return watchingTask(table);
  switch (table.view.step) {
    case "create":
      return creationTask(table);
    case "opening":
      return watchingTask(table);
    case "place":
      return placeTask(drafting);
    case "luck":
      return luckTask(table);
    case "infection":
      return infectionTask(drafting, repeat, setRepeat);
    case "movement":
    case "pilgrimage":
      return movementTask(drafting);
    case "removal":
    case "cure":
      return removalTask(drafting);
    case "ruin":
      return ruinTask(table);
  }
}

export function useTask(table: PlagueTable) {
  const { hand, step, turn, turn_number, window } = table.view;
  const [choice, setDraft] = useChoice<Draft>();
  const [repeat, setRepeat] = useState(true);
  const draft = choice?.card && !hand.includes(choice.card) ? {} : (choice ?? {});
  const held = draft.card ?? null;

  // A card stays in the hand's grip while rivals play on, but must not hide the player's own step.
  const ownStep = table.awaited && !window && `${turn_number} ${turn} ${step}`;
  useLayoutEffect(() => {
    if (ownStep || !held) setDraft(null);
  }, [ownStep]);
  useLayoutEffect(() => {
    if (held) table.hold();
  }, [held]);

  function hold(card: Card | null) {
    table.explain(null);
    setDraft(card && { card });
    if (card) leadFocusTo(".close-up .task", ".region.glow");
  }

  const drafting = { table, draft, setDraft };
  const task = held ? cardTask(drafting, held) : stepTask(drafting, repeat, setRepeat);
  const onMap = task.buttons.some(({ name }) => name === "cancel") ? '.region[tabindex="0"]' : null;
  useFocusReturn(held ? `[data-anchor="hand-${held}"]` : onMap);
  const mapIsDone = !held && !task.squares?.size && ownStep;
  useLayoutEffect(() => {
    if (mapIsDone) leadFocusFrom(".region", ".prompt .primary");
  }, [mapIsDone]);
  return { task, held, hold };
}
