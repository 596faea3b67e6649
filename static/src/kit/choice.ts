import { useEffect, useState } from "preact/hooks";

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

/** Adds the item or takes it out. With more than `most`, the oldest goes. */
export const toggled = <T>(items: T[], item: T, most = Number.POSITIVE_INFINITY) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item].slice(-most);
