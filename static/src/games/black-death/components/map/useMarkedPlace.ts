import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The id of a region in which a hint or a tip has marked something. It may be out of view. */
export function useMarkedPlace(frame: RefObject<HTMLElement | null>): string | undefined {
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
