import { useLayoutEffect } from "preact/hooks";
import type { Place } from "../../model/atlas";
import type { Plaque } from "../../model/map/layout";
import type { PlagueTable } from "../../model/match";
import { bestPlace, type Task } from "../../model/tasks/task";
import type { Lens } from "./useLens";
import { useMarkedPlace } from "./useMarkedPlace";

/** Pans to where the play is. Returns the region that the player should start from. */
export function useFollowing(
  table: PlagueTable,
  task: Task,
  plaques: Plaque[],
  lens: Lens,
  latest: Place | undefined,
) {
  const { places } = table.atlas;
  const suggested = bestPlace(table, task);
  const home = suggested ?? latest ?? places.find(({ entry }) => entry);
  const markedId = useMarkedPlace(lens.frame);
  const marked = places.find(({ id }) => id === markedId);
  function follow(target: Place | undefined, central = false) {
    const plaque = plaques.find(({ place }) => place === target);
    if (plaque) lens.reveal(plaque, central);
  }
  useLayoutEffect(() => follow(latest), [latest]);
  useLayoutEffect(
    () => follow(home),
    [suggested && table.view.step, lens.size.x, lens.size.enlarged],
  );
  useLayoutEffect(() => follow(task.centre, true), [task.centre]);
  useLayoutEffect(() => follow(marked, true), [marked]);
  return home;
}
