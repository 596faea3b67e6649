/** Leads the focus for someone who plays by keyboard, once the table has been drawn. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { byKeyboard } from "../lib/presses";

/** Marks a box that holds the focus for a control that has gone from it. */
export const STAND_IN = "data-focus-stand-in";
/** On nothing, or where it was put for want of anything better. */
export const ADRIFT = `body, h1, [${STAND_IN}]`;
export const focusIsAdrift = () => document.activeElement?.matches(ADRIFT) ?? true;

/** Goes to the first selector that matches anything, if the focus is then on one of `from`. */
export function leadFocusFrom(from: string, ...selectors: string[]): void {
  if (!byKeyboard()) return;
  requestAnimationFrame(() => {
    if (!document.activeElement?.matches(from)) return;
    const found = selectors.map((selector) => document.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus();
  });
}

export const leadFocusTo = (...selectors: string[]) => leadFocusFrom("*", ...selectors);

/**
 * `home` selects what is picked up. When it is put down, the focus goes back there, since the
 * buttons that it was on have gone or now mean something else.
 */
export function useFocusReturn(home: string | null): void {
  const last = useRef(home);
  useLayoutEffect(() => {
    if (last.current && !home) leadFocusFrom("body, .table *", last.current);
    last.current = home;
  }, [home]);
}
