import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Place } from "../../model/atlas";
import type { Plaque } from "../../model/map/layout";
import type { Scene } from "../scene";
import type { Lens } from "./useLens";

/** The id of a region in which a hint or a tip has marked something. It may be out of view. */
function useMarkedPlace(frame: RefObject<HTMLElement | null>): string | undefined {
  const [id, setId] = useState<string>();
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const observer = new MutationObserver(() => {
      const marked = element.querySelector("[data-marked]");
      setId(marked?.closest<SVGElement>("[data-region]")?.dataset.region);
    });
    observer.observe(element, { subtree: true, attributeFilter: ["data-marked"] });
    return () => observer.disconnect();
  }, []);
  return id;
}

/** Pans to where the play is. Returns the region that the player should start from. */
export function useFollowing(scene: Scene, plaques: Plaque[], lens: Lens, latest?: Place) {
  const { table, targets } = scene;
  const { places } = table.atlas;
  const { suggested } = targets;
  const home = suggested ?? latest ?? places.find(({ entry }) => entry);
  const markedId = useMarkedPlace(lens.frame);
  const marked = (table.hinted && suggested) || places.find(({ id }) => id === markedId);
  function follow(target: Place | undefined, central = false) {
    const plaque = plaques.find(({ place }) => place === target);
    if (plaque) lens.reveal(plaque, central);
  }
  useLayoutEffect(() => follow(latest), [latest]);
  useLayoutEffect(
    () => follow(home),
    [suggested && table.view.step, lens.size.x, lens.size.enlarged],
  );
  useLayoutEffect(() => follow(targets.centre, true), [targets.centre]);
  useLayoutEffect(() => follow(marked, true), [marked]);
  return home;
}
