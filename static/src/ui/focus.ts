/** Leads the focus for someone who plays by keyboard, once the table has been drawn. */
import { byKeyboard } from "../lib/presses";

/** Marks a box that holds the focus for a control that has gone from it. */
export const STAND_IN = "data-focus-stand-in";
/** On nothing, or where it was put for want of anything better. */
export const ADRIFT = `body, h1, [${STAND_IN}]`;
export const focusIsAdrift = () => document.activeElement?.matches(ADRIFT) ?? true;

export const anchored = (name: string) => `[data-anchor~="${CSS.escape(name)}"]`;

/** What takes the focus for an element: a button inside it, or else the control that it is part of. */
function controlOf(selector: string) {
  const found = document.querySelector(selector);
  return found?.querySelector("button") ?? found?.closest<HTMLElement>("button, [tabindex]");
}

/** Goes to the first selector that matches anything, if the focus is then on one of `from`. */
export function leadFocusFrom(from: string, ...selectors: string[]): void {
  if (!byKeyboard()) return;
  requestAnimationFrame(() => {
    if (!document.activeElement?.matches(from)) return;
    selectors.map(controlOf).find(Boolean)?.focus();
  });
}

export const leadFocusTo = (...selectors: string[]) => leadFocusFrom("*", ...selectors);
