/** Arrow keys lead to the nearest thing in their direction. */

interface Point {
  x: number;
  y: number;
}

const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Straying from the arrow's heading counts this many times as much as going along it. */
const STRAYING = 2;

/** Where `key` leads: `from` itself at an edge, and nowhere if it is no arrow. */
export function toward<T extends Point>(key: string, from: T, all: T[]): T | undefined {
  const heading = HEADINGS[key];
  if (!heading) return undefined;
  const ahead = all.flatMap((each) => {
    const [x, y] = [each.x - from.x, each.y - from.y];
    const [along, aside] = [x * heading.x + y * heading.y, Math.abs(x * heading.y + y * heading.x)];
    return along > aside / STRAYING ? [{ each, far: along + STRAYING * aside }] : [];
  });
  return ahead.sort((one, other) => one.far - other.far)[0]?.each ?? from;
}

function middleOf(button: HTMLElement) {
  const { x, y, width, height } = button.getBoundingClientRect();
  return { button, x: x + width / 2, y: y + height / 2, shown: width > 0 };
}

/** A key handler that moves the focus among the buttons of its element. */
export function followArrows(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  if (!HEADINGS[key] || event.altKey || event.ctrlKey || event.metaKey) return;
  if (!(target instanceof HTMLButtonElement) || target.closest("dialog")) return;
  const buttons = [...(currentTarget as Element).querySelectorAll("button")];
  const usable = buttons.filter((each) => !each.disabled && !each.closest("[inert]"));
  const shown = usable.map(middleOf).filter((each) => each.shown);
  const next = toward(key, middleOf(target), shown)?.button;
  // At an edge the key still scrolls the page.
  if (!next || next === target) return;
  event.preventDefault();
  next.focus();
}
