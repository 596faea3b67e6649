/** When one screen takes the place of another, a screen reader says nothing unless it is told. */
import { useEffect, useRef, useState } from "preact/hooks";
import { focusIsAdrift } from "./focus";

const NOTICED_MS = 600;

let hadFocus = false;
addEventListener("focusin", () => (hadFocus = true));

/**
 * Props for a new screen's heading, which takes the focus if the old screen took that away.
 * A page that has just loaded is left to be read from its top, unless `evenAtFirst`.
 */
export function useLanding({ evenAtFirst = false } = {}) {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if ((hadFocus || evenAtFirst) && focusIsAdrift()) ref.current?.focus({ preventScroll: true });
  }, []);
  return { ref, tabIndex: -1 };
}

/** A live region's first words are not read out, so these join it only once it has been noticed. */
export function ReadOnArrival({ text }: { text: string }) {
  const [noticed, setNoticed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(true), NOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  return <span aria-hidden={noticed ? undefined : true}>{text}</span>;
}
