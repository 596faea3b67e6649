/** Where each region's plaque and each line is drawn. */
import type { Atlas, Link, Place } from "../atlas";
import { HEIGHT, type Point, project, WIDTH } from "./projection";

export const SQUARE = 20;
/** A name, a row of squares, and a tag for the odds. */
export const PLAQUE_HEIGHT = 46;
export const TAG = { x: -28.5, y: 10.5, width: 57, height: 12.5 };
export const SIGN_RADIUS = 8;
export const LETTER = 6.2;
const NARROWEST = 58;
/** Any higher, and a name would touch the frame. */
const TOPMOST = 30;
/** Any lower, and the frame would cut the odds. */
const FOOT = TAG.y + TAG.height + 6;
const MOST_PUSHES = 400;

export interface Plaque extends Point {
  place: Place;
  width: number;
  /** Where the town really is. */
  site: Point;
}

export interface Road {
  link: Link;
  points: Point[];
}

export interface Layout {
  plaques: Plaque[];
  roads: Road[];
  /** The middle of each square. */
  spots: Map<number, Point>;
}

export const rowWidth = (place: Place) => place.squares.length * SQUARE;
export const offsetOf = (place: Place, index: number) =>
  (index + 0.5) * SQUARE - rowWidth(place) / 2;

function keepInside(plaque: Plaque, height: number): void {
  const within = (at: number, margin: number, span: number) =>
    Math.min(span - margin, Math.max(margin, at));
  plaque.x = within(plaque.x, plaque.width / 2, WIDTH);
  plaque.y = Math.max(TOPMOST, Math.min(plaque.y, height - FOOT));
}

/** Moves two plaques apart by the shorter way. Returns whether they were too close. */
function part(one: Plaque, other: Plaque, gap = 0): boolean {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
  const down = PLAQUE_HEIGHT + gap - Math.abs(one.y - other.y);
  if (across <= 0 || down <= 0) return false;
  // A little of the other way too, or a column against the map's edge would jam.
  const [x, y] = across < down ? [across / 2 + 0.5, 0.3] : [0.3, down / 2 + 0.5];
  for (const [axis, push] of [["x", x] as const, ["y", y] as const]) {
    const step = one[axis] < other[axis] ? push : -push;
    one[axis] -= step;
    other[axis] += step;
  }
  return true;
}

/** The `signed` pairs need room for a sign between them, where one stands over the other. */
function spread(plaques: Plaque[], signed: Plaque[][], height: number): void {
  for (let pushes = 0, crowded = true; crowded && pushes < MOST_PUSHES; pushes++) {
    crowded = false;
    for (const plaque of plaques) keepInside(plaque, height);
    for (const [index, one] of plaques.entries()) {
      for (const other of plaques.slice(index + 1)) crowded = part(one, other) || crowded;
    }
    for (const [one, other] of signed) {
      if (one && other) crowded = part(one, other, 2 * SIGN_RADIUS + 2) || crowded;
    }
  }
}

export function layOut({ places, links }: Atlas, stretch: number): Layout {
  const plaques = places.map((place) => {
    const [east = 0, north = 0] = place.shift;
    return {
      place,
      ...project(place.lat + north, place.lon + east, stretch),
      site: project(place.lat, place.lon, stretch),
      width: Math.max(NARROWEST, place.name.length * LETTER + 4, rowWidth(place) + 6),
    };
  });
  const endsOf = ({ ends }: Link) =>
    ends.flatMap((end) => plaques.filter(({ place }) => place === end));
  spread(plaques, links.filter(({ modifier }) => modifier !== 0).map(endsOf), HEIGHT * stretch);
  const roads = links.map((link) => {
    const ends = endsOf(link);
    const bends = link.via.map(([lat = 0, lon = 0]) => project(lat, lon, stretch));
    return { link, points: [...ends.slice(0, 1), ...bends, ...ends.slice(1)] };
  });
  const spots = plaques.flatMap(({ place, x, y }) =>
    place.squares.map(
      ({ number }, index) => [number, { x: x + offsetOf(place, index), y }] as const,
    ),
  );
  return { plaques, roads, spots: new Map(spots) };
}
