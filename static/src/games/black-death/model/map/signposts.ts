/** Where a line's modifier, or a war on it, is shown. */
import { LETTER, type Plaque, type Road, rowWidth, SIGN_RADIUS, SQUARE, TAG } from "./layout";
import { between, distance, type Point } from "./projection";

const STEPS = 40;
/** No part of a plaque is farther than this from its middle. */
const REACH = 70;
/** Where a line has no room for its sign, the sign stands this far beside it. */
const ASIDE = [0, 3, 6, 9, 12, 15];

/** How far a spot is from a plaque's name, squares and tag. */
function clearance({ x, y }: Point, plaque: Plaque): number {
  const fromBox = (width: number, middle: number, height: number) =>
    Math.max(Math.abs(x - plaque.x) - width / 2, Math.abs(y - plaque.y - middle) - height / 2);
  return Math.min(
    fromBox(plaque.place.name.length * LETTER, -17, 14),
    fromBox(rowWidth(plaque.place) + 2, 0, SQUARE + 2),
    fromBox(TAG.width, TAG.y + TAG.height / 2, TAG.height),
  );
}

/** The spot by a road that is farthest from any plaque. */
export function signpost({ points }: Road, plaques: Plaque[]): Point {
  let best = { x: 0, y: 0, room: -Infinity };
  function consider(spot: Point, near: Plaque[]) {
    const room = Math.min(REACH, ...near.map((plaque) => clearance(spot, plaque)));
    if (room > best.room) best = { ...spot, room };
  }
  for (const aside of ASIDE) {
    for (const [leg, to] of points.slice(1).entries()) {
      const from = points[leg] ?? to;
      const [length, middle] = [distance(from, to), between(from, to, 0.5)];
      const near = plaques.filter((plaque) => distance(plaque, middle) < length / 2 + REACH);
      const share = aside / length;
      const [across, down] = [(from.y - to.y) * share, (to.x - from.x) * share];
      for (let step = 0; step <= STEPS; step++) {
        const { x, y } = between(from, to, step / STEPS);
        consider({ x: x + across, y: y + down }, near);
        if (aside) consider({ x: x - across, y: y - down }, near);
      }
    }
    if (best.room >= SIGN_RADIUS) break;
  }
  return best;
}
