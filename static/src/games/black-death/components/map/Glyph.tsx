import type { Point } from "../../model/map/projection";

interface Props {
  of: string;
  size: number;
  at?: Point;
  class?: string;
}

/** An `icon:` emblem, centred on a point of the map. */
export function Glyph({ of, size, at = { x: 0, y: 0 }, class: name }: Props) {
  const transform = `translate(${at.x - size / 2} ${at.y - size / 2}) scale(${size / 512})`;
  return <path class={name} d={of} transform={transform} />;
}
