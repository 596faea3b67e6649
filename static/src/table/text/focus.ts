import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

type Ref = RefObject<HTMLElement | null>;

/** When the focused control leaves the page, focus goes to `start`. Nothing else moves it. */
export function useKeptFocus(page: Ref, start: Ref): void {
  useLayoutEffect(() => {
    const root = page.current;
    if (!root) return;
    let focused: HTMLElement | null = null;
    root.addEventListener("focusin", ({ target }) => (focused = target as HTMLElement));
    // Later, since some browsers also say this of a control that is being removed.
    root.addEventListener("focusout", () =>
      setTimeout(() => {
        if (document.activeElement !== focused) focused = null;
      }),
    );
    const observer = new MutationObserver(() => {
      if (!focused || document.activeElement !== document.body) return;
      // A control that only changed its place has lost the focus too.
      (focused.isConnected ? focused : start.current)?.focus();
    });
    observer.observe(root, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
