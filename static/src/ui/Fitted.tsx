import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { firstThatFits } from "./fitting";

const STEP = 0.94;
/** It leaves a fifth of the size. */
const LAST_STEP = 26;

const heightIn = (box: Element) => box.firstElementChild?.getBoundingClientRect().height ?? 0;
const sizesOf = (box: Element) =>
  [innerWidth, innerHeight, box.clientWidth, box.clientHeight, heightIn(box)].join();

/** Takes the room that is left, and shrinks its type until all is in sight: nobody can scroll. */
export function Fitted({ class: name, children }: { class: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const step = useRef(0);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    let fittedAt = "";
    const shrink = (steps: number) => box.style.setProperty("--scale", String(STEP ** steps));
    const fits = (steps: number) => {
      shrink(steps);
      return Math.round(heightIn(box)) <= box.clientHeight;
    };
    const fit = () => {
      step.current = firstThatFits(fits, LAST_STEP, step.current);
      shrink(step.current);
      fittedAt = sizesOf(box);
    };
    const refit = () => sizesOf(box) === fittedAt || fit();
    fit();
    document.fonts.ready.then(document.fonts.status === "loading" ? fit : refit);
    // A neighbour may take some of its room.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    observer.observe(box);
    addEventListener("resize", refit);
    return () => {
      observer.disconnect();
      removeEventListener("resize", refit);
    };
  });
  return (
    <div ref={ref} class={`fitted ${name}`}>
      <div>{children}</div>
    </div>
  );
}
