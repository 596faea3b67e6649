/** A plane chart, as sailors drew them, in units that are pixels on a school laptop. */
export interface Point {
  x: number;
  y: number;
}

export const WIDTH = 900;
export const HEIGHT = 505;

const WEST = -11.5;
const NORTH = 61;
const DEGREES_HIGH = 32.5;
const UNITS_PER_DEGREE = 17;
/** The crowded middle latitudes get this much more room, at the cost of the edges. */
const BULGE = 0.2;

/** `stretch` makes the map taller, and so truer, where a screen has the room. */
export function project(lat: number, lon: number, stretch = 1): Point {
  const down = (NORTH - lat) / DEGREES_HIGH;
  const bulged = down - (BULGE * Math.sin(2 * Math.PI * down)) / (2 * Math.PI);
  return { x: (lon - WEST) * UNITS_PER_DEGREE, y: bulged * HEIGHT * stretch };
}

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);
export const spell = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
export const placeAt = (point: Point) => `translate(${spell(point)})`;
export const pathThrough = (points: Point[]) => `M${points.map(spell).join("L")}`;
