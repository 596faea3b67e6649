/**
 * One gesture makes one move. The page changes under the second half of a double press, which the
 * server would take for a new move, so it is stopped here before any control hears of it.
 */
import { byTouch, type Press, presses } from "../lib/presses";

/** Nobody sees what a press did and answers it sooner than this. */
const REPEAT_MS = 350;
const FINGER_PX = 30;
/** The system counts no double click if the mouse slips, as a child's does. */
const SLIP_PX = 8;

/** Call when a press has made a move, or done anything else that a key must not repeat. */
export function spendPress(): void {
  presses.latest.spent = true;
}

/** Call when a press has changed what is under the pointer. Keys may go straight on. */
export function spendPointerPress(): void {
  if (!presses.latest.key) spendPress();
}

function admit(event: Event, repeated: boolean, press: Omit<Press, "at">): void {
  if (repeated) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else presses.latest = { ...press, at: event.timeStamp };
}

const isSoon = ({ timeStamp }: Event) =>
  !!presses.latest.awaiting || timeStamp - presses.latest.at < REPEAT_MS;

function onClick(event: MouseEvent): void {
  const { detail, clientX: x, clientY: y } = event;
  // A key made this click, and has been judged already.
  if (detail === 0) return;
  const { latest } = presses;
  const moved = Math.hypot(x - (latest.x ?? Infinity), y - (latest.y ?? Infinity));
  const slipped = moved < SLIP_PX && (moved > 0 || !!latest.awaiting);
  // A mouse's double click is as slow as its owner has set it. Not every phone counts taps.
  const repeated = byTouch()
    ? moved < FINGER_PX && isSoon(event)
    : detail === 2 || ((detail > 2 || slipped) && isSoon(event));
  admit(event, !!latest.spent && repeated, { x, y });
}

function onKey(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  const on = (selector: string) => target instanceof Element && target.matches(selector);
  const typing = key !== "Enter" && on("input, textarea, select");
  // The focus moves on, and a key that is held down would go on pressing.
  const held = repeat && (key === "Enter" || key === " ") && on("button, [role=button]");
  const { latest } = presses;
  const used = latest.spent || latest.awaiting;
  const again = !typing && used && key === latest.key && (repeat || isSoon(event));
  admit(event, held || !!again, { key });
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
