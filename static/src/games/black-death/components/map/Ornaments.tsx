import { between, distance, type Point, placeAt, project, spell } from "../../model/map/projection";
import { say } from "../../model/words";
import { Glyph } from "./Glyph";

type Place = [lat: number, lon: number];

const ROSE: Place = [46.9, -9.45];
const RHUMB_CENTRES: Place[] = [ROSE, [34.6, 19], [43.3, 34.2]];
const WINDS = 32;
const PEAK_SPACING = 10;

// biome-ignore format: a range to a line
const RANGES: [Place, Place][] = [
  [[45.9, 8.8], [46.7, 10.2]], [[47, 13], [46.9, 15]],
  [[42.9, -1.4], [42.7, 1]], [[43, -6.3], [42.8, -3.6]],
  [[48.6, 21], [47.3, 25.2]], [[46.6, 25.8], [45.5, 25]], [[45.4, 22.6], [45.4, 24]],
  [[44, 19.6], [42.7, 22.6]], [[43.9, 40.4], [41.7, 47]],
  [[39.6, 33.4], [38.9, 37]], [[38.6, 40], [37.3, 45]],
  [[30.6, -8.4], [31.6, -6.2]], [[33.6, -1.2], [35.2, 6.6]],
  [[59.4, 8.2], [63.6, 12]], [[40.6, -3], [40, -1.4]],
];
// biome-ignore format: a few to a line
const WOODS: Place[] = [
  [57.2, 28], [56, 31], [56.2, 33.2], [59.4, 36], [58.6, 39.4], [53, 39.6], [52.4, 27.4],
  [52.4, 23], [52.6, 16.6], [49.6, 35.6], [47.6, 29], [57.8, 14.4], [62, 26], [62.6, 35],
  [51.8, 11], [62.4, 15], [55, 43],
];
// biome-ignore format: a few to a line
const FIGURES: [drawing: string, place: Place, size: number, kind: string][] = [
  ["icon:galleon", [46.1, -4.9], 34, "afloat"], ["icon:galleon", [34.7, 17.6], 32, "afloat"],
  ["icon:galleon", [44.4, 31.2], 20, "afloat"], ["icon:sea-serpent", [55.5, 1.7], 34, "afloat"],
  ["icon:sea-serpent", [34, -10], 26, "afloat"], ["icon:galleon", [63, -4], 40, "afloat"],
  ["icon:camel", [29.6, 17], 22, "ashore"], ["icon:camel", [29.7, 18.6], 18, "ashore"],
  ["icon:camel", [26, 4], 28, "ashore"], ["icon:camel", [25.8, 6], 24, "ashore"],
];

const around = (count: number) => Array.from({ length: count }, (_, step) => (step * 360) / count);

/** The web of compass bearings that covers the sea on a portolan chart. */
export function Rhumbs({ stretch }: { stretch: number }) {
  const rays = (centre: Point) =>
    around(WINDS).map((degrees) => {
      const angle = (degrees * Math.PI) / 180;
      return `M${spell(centre)}l${spell({ x: 420 * Math.sin(angle), y: 420 * Math.cos(angle) })}`;
    });
  const web = RHUMB_CENTRES.flatMap((place) => rays(project(...place, stretch)));
  return <path class="rhumbs" d={web.join("")} />;
}

function CompassRose({ at }: { at: Point }) {
  const points = (length: number, turn: number, count: number, kind: string) =>
    around(count).map((degrees) => (
      <g key={degrees} class={kind} transform={`rotate(${degrees + turn})`}>
        <path d={`M0 0-4-5 0-${length}Z`} class="lit-side" />
        <path d={`M0 0 4-5 0-${length}Z`} />
      </g>
    ));
  return (
    <g class="rose" transform={placeAt(at)}>
      <circle r="23" />
      <circle r="20.5" class="degrees" />
      {points(18, 22.5, 8, "minor")}
      {points(23, 45, 4, "half")}
      {points(30, 0, 4, "cardinal")}
      <circle r="2.5" />
      <path class="north" d="M0-42q4 5 1 9q5-4 5 1h-12q0-5 5-1q-3-4 1-9Z" />
    </g>
  );
}

function peaks(from: Point, to: Point): Point[] {
  const count = Math.max(1, Math.round(distance(from, to) / PEAK_SPACING));
  return Array.from({ length: count + 1 }, (_, step) => {
    const { x, y } = between(from, to, step / count);
    return { x, y: y + (step % 2 ? 3 : -1) };
  });
}

export function Ornaments({ stretch }: { stretch: number }) {
  const at = (place: Place) => project(...place, stretch);
  const mountains = RANGES.flatMap(([from, to]) => peaks(at(from), at(to)));
  const tree = "v-3m0 0c-5 0-4-8 0-9c4 1 5 9 0 9m0 3";
  return (
    <>
      {mountains
        .sort((one, other) => one.y - other.y)
        .map((foot) => (
          <g key={spell(foot)} class="peak" transform={placeAt(foot)}>
            <path d="M-8 4Q-3-1 0-7Q3-1 8 4" />
            <path d="M0-7Q3-1 8 4H2Q0-1 0-7" class="shade" />
          </g>
        ))}
      <path
        class="wood"
        d={WOODS.map((place) => `M${spell(at(place))}${tree}m-8 3${tree}m16 1${tree}`).join("")}
      />
      {FIGURES.map(([drawing, place, size, kind]) => (
        <Glyph key={place.join()} of={drawing} at={at(place)} size={size} class={kind} />
      ))}
      <CompassRose at={at(ROSE)} />
      <text class="sea-name" transform={placeAt(at([32.7, 21.2]))} dy="-17" dx="14">
        {say("map.mediterranean")}
      </text>
      <text class="sea-name" transform={placeAt(at([54, -9.6]))} dy="-34" dx="14">
        {say("map.ocean")}
      </text>
    </>
  );
}
