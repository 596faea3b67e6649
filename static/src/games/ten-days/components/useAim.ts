import { useLayoutEffect } from "preact/hooks";
import { useChoice } from "../../../table/choice";
import { offersOf } from "../../../table/game";
import { leadFocusTo, useFocusReturn } from "../../../ui/focus";
import { type Aim, playsOf } from "../model/aiming";
import type { DaysTable } from "../model/task";

function isPossible(table: DaysTable, { card, walking }: Aim): boolean {
  if (!walking) return playsOf(table, card).length > 0;
  return offersOf(table, "discard_to_move").some(({ action }) => action.card === card);
}

/** The card that is picked up, for as long as it can be used as the player meant. */
export function useAim(table: DaysTable): [Aim | null, (aim: Aim | null) => void] {
  const [aim, choose] = useChoice<Aim>((choice) => isPossible(table, choice));
  const { window, step } = table.view;

  useLayoutEffect(() => {
    if (aim) table.hold();
  }, [aim?.card, window?.number]);

  // A forgotten card must not hold up every window, or be spent by a touch meant as a Move.
  const ownStep = table.awaited && !window && step;
  useLayoutEffect(() => {
    if (!window) choose(null);
  }, [window === null, ownStep]);

  useFocusReturn(aim && `[data-anchor="hand-${aim.card}"]`);

  function setAim(next: Aim | null) {
    table.explain(null);
    choose(next);
    if (next) leadFocusTo(".prompt .task.primary", ".players .glow", ".land .glow");
  }
  return [aim, setAim];
}
