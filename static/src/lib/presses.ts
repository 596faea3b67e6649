/** The player's latest press. `ui/repeats` judges whether the next one only repeats it. */

/** What they pressed with. One device may have all three. */
let latest = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
addEventListener("pointerdown", ({ pointerType }) => (latest = pointerType), true);
addEventListener("keydown", () => (latest = "keyboard"), true);

export const byKeyboard = () => latest === "keyboard";
/** A finger or a pen. */
export const byTouch = () => latest !== "keyboard" && latest !== "mouse";

export interface Press {
  /** When it was made, or when a click or tap got its answer. */
  at: number;
  key?: string;
  x?: number;
  y?: number;
  /** It did something that a repeat must not add to. */
  spent?: boolean;
  /** The answers that it is waiting for. */
  awaiting?: number;
}

export const presses: { latest: Press } = { latest: { at: 0 } };

/** Until the answer has been seen, another press in the same place only asks "did it work?". */
export function holdPress<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const press = presses.latest;
  // A key is held only while it waits: the next may be meant for wherever the focus has gone.
  if (!press.key) press.spent = true;
  press.awaiting = (press.awaiting ?? 0) + 1;
  return answer.finally(() => {
    press.awaiting = (press.awaiting ?? 1) - 1;
    if (!press.key) press.at = Math.max(press.at, performance.now());
  });
}

// A press that leaves the page is answered by the next one, where its repeat may land.
const CARRIED = "tenfold.press";

export function holdPressWhileLeaving(): void {
  holdPress(new Promise((back) => addEventListener("pageshow", back, { once: true })));
}

try {
  const storage = sessionStorage;
  const carried = storage.getItem(CARRIED);
  storage.removeItem(CARRIED);
  if (carried) presses.latest = { ...JSON.parse(carried), at: performance.now(), spent: true };
  addEventListener("pagehide", () => {
    const { x, y } = presses.latest;
    storage.setItem(CARRIED, JSON.stringify({ x, y }));
  });
} catch {
  // Storage is blocked, so each page starts afresh.
}
