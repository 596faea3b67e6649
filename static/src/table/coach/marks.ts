import { useLayoutEffect } from "preact/hooks";
import { anchored } from "../../ui/focus";

/** Outlines whatever has one of these anchors, also when it is drawn later. */
export function useMarks(anchors: string[]): void {
  const selector = anchors.map(anchored).join(",");
  useLayoutEffect(() => {
    if (!selector) return;
    function mark(on: boolean) {
      for (const each of document.querySelectorAll(`[data-marked], .play :is(${selector})`)) {
        each.toggleAttribute("data-marked", on && each.matches(selector));
      }
    }
    // A table redraws by itself when a piece is chosen, without the room's knowing.
    const observer = new MutationObserver(() => mark(true));
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-anchor"],
    });
    mark(true);
    return () => {
      observer.disconnect();
      mark(false);
    };
  }, [selector]);
}

/** Where the page scrolls, brings each new hint or tip into sight. */
export function useInSight(card: unknown): void {
  useLayoutEffect(() => {
    document.querySelector(".coach")?.scrollIntoView({ block: "nearest" });
  }, [card]);
}
