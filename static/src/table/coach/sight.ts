import { useLayoutEffect } from "preact/hooks";

/** Where the page scrolls, brings each new hint or tip into sight. */
export function useInSight(card: unknown): void {
  useLayoutEffect(() => {
    document.querySelector(".coach")?.scrollIntoView({ block: "nearest" });
  }, [card]);
}
