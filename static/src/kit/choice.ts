import { useEffect, useState } from "preact/hooks";
import { byKeyboard } from "./presses";

/** What the player has picked up and not yet played. Escape puts it down. */
export function useChoice<T>(): [T | null, (choice: T | null) => void] {
  const [choice, setChoice] = useState<T | null>(null);
  useEffect(() => {
    const cancel = (event: KeyboardEvent) => event.key === "Escape" && setChoice(null);
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, []);
  return [choice, setChoice];
}

/** For someone playing by keyboard, go to the first selector that matches, once it is drawn. */
export function leadFocusTo(...selectors: string[]): void {
  if (!byKeyboard()) return;
  requestAnimationFrame(() => {
    const found = selectors.map((selector) => document.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus();
  });
}
