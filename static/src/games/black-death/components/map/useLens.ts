/** Zoom and pan. The sheet really scrolls, so a finger pans it with the browser's own feel. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersCalm } from "../../../../lib/preferences";
import { HEIGHT, type Point, WIDTH } from "../../model/map/projection";
import { listenForGestures } from "./gestures";

export const ZOOM_STEP = 1.4;
const CLOSEST = 3;
const TALLEST_STRETCH = 1.4;
/** A map that fits only at less than this is unreadable, and starts zoomed in instead. */
const READABLE = 0.8;
const CLOSE_UP = 1.1;
const EDGE_PX = 56;

/** The size of the frame, and how much larger than usual the player likes to read. */
type Frame = Point & { enlarged: number };

const UNMEASURED: Frame = { x: WIDTH, y: HEIGHT, enlarged: 1 };

function sheetFor(frame: Frame, wanted: number | null) {
  const roomy = frame.x / WIDTH >= READABLE;
  const tallness = Math.floor((frame.y / HEIGHT / (frame.x / WIDTH)) * 20) / 20;
  const stretch = roomy ? Math.min(TALLEST_STRETCH, Math.max(1, tallness)) : 1.15;
  const whole = Math.min(frame.x / WIDTH, frame.y / (HEIGHT * stretch));
  const atFirst = whole < READABLE * frame.enlarged ? CLOSE_UP * frame.enlarged : 0;
  const scale = Math.max(whole, Math.min(CLOSEST, wanted ?? atFirst));
  const width = Math.max(frame.x, WIDTH * scale);
  const height = Math.max(frame.y, HEIGHT * stretch * scale);
  const left = (WIDTH - width / scale) / 2;
  const top = (HEIGHT * stretch - height / scale) / 2;
  return { stretch, whole, scale, width, height, left, top };
}

export function useLens() {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(UNMEASURED);
  const [wanted, setWanted] = useState<number | null>(null);
  const sheet = sheetFor(size, wanted);
  const { scale, left, top, width, height } = sheet;
  /** The spot of the map that must stay under a point of the frame while the scale changes. */
  const pinned = useRef<{ spot: Point; under: Point } | null>(null);

  const onSheet = ({ x, y }: Point) => ({ x: (x - left) * scale, y: (y - top) * scale });

  function zoom(factor: number, under: Point = { x: size.x / 2, y: size.y / 2 }) {
    const { scrollLeft = 0, scrollTop = 0 } = frame.current ?? {};
    const spot = {
      x: left + (scrollLeft + under.x) / scale,
      y: top + (scrollTop + under.y) / scale,
    };
    const next = Math.max(sheet.whole, Math.min(CLOSEST, scale * factor));
    if (next !== scale) pinned.current = { spot, under };
    setWanted(next === sheet.whole ? 0 : next);
  }
  function zoomOn(spot: Point, factor: number) {
    const { scrollLeft = 0, scrollTop = 0 } = frame.current ?? {};
    const { x, y } = onSheet(spot);
    zoom(factor, { x: x - scrollLeft, y: y - scrollTop });
  }
  const latestZoom = useRef(zoom);
  latestZoom.current = zoom;

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => {
      const [x, y] = [element.clientWidth, element.clientHeight];
      if (!x || !y) return;
      const enlarged = Number(getComputedStyle(element).getPropertyValue("--enlarged"));
      setSize((old) =>
        old !== UNMEASURED && old.x === x && old.y === y ? old : { x, y, enlarged },
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    const stop = listenForGestures(element, (...how) => latestZoom.current(...how));
    return () => {
      observer.disconnect();
      stop();
    };
  }, []);

  useLayoutEffect(() => {
    if (!pinned.current) return;
    const { spot, under } = pinned.current;
    const { x, y } = onSheet(spot);
    frame.current?.scrollTo(x - under.x, y - under.y);
    pinned.current = null;
  }, [scale]);

  /** Pan to a spot of the map, unless it is already well in view and need not be `central`. */
  function reveal(spot: Point, central = false) {
    const element = frame.current;
    // Asking how far it has scrolled would lay the page out in the middle of drawing it.
    if (!element || scale === sheet.whole) return;
    const { x, y } = onSheet(spot);
    const offCentre = (at: number, scrolled: number, span: number) =>
      Math.abs(at - scrolled - span / 2) > (central ? 0 : span / 2 - EDGE_PX);
    if (offCentre(x, element.scrollLeft, size.x) || offCentre(y, element.scrollTop, size.y)) {
      const behavior = prefersCalm() ? "instant" : "smooth";
      element.scrollTo({ left: x - size.x / 2, top: y - size.y / 2, behavior });
    }
  }

  return {
    frame,
    size,
    measured: size !== UNMEASURED,
    stretch: sheet.stretch,
    canvas: { width, height, viewBox: [left, top, width / scale, height / scale].join(" ") },
    canZoomIn: scale < CLOSEST,
    canZoomOut: scale > sheet.whole,
    zoom,
    zoomOn,
    reveal,
  };
}

export type Lens = ReturnType<typeof useLens>;
