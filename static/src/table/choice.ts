import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/**
 * What the player has picked up and not yet played. Escape puts it down. So does its ceasing to be
 * `possible`, or it would be found lifted a turn later.
 */
export function useChoice<T>(
  possible: (choice: T) => unknown = () => true,
): [T | null, (choice: T | null) => void] {
  const [last, setChoice] = useState<T | null>(null);
  const choice = last !== null && possible(last) ? last : null;
  useLayoutEffect(() => {
    if (choice !== last) setChoice(null);
  });
  useEffect(() => {
    const cancel = (event: KeyboardEvent) => event.key === "Escape" && setChoice(null);
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, []);
  return [choice, setChoice];
}

/** Adds the item or takes it out. With more than `most`, the oldest goes. */
export const toggled = <T>(items: T[], item: T, most = Number.POSITIVE_INFINITY) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item].slice(-most);
