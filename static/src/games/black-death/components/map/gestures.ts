import { between, distance, type Point } from "../../model/map/projection";

const WHEEL_PX_TO_DOUBLE = 350;
const WHEEL_LINE_PX = 30;
const DRAG_PX = 6;

/** The wheel and a pinch zoom, and a mouse drags. Returns the function that stops listening. */
export function listenForGestures(
  frame: HTMLElement,
  zoom: (factor: number, under: Point) => void,
): () => void {
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
    options: AddEventListenerOptions = {},
  ) => frame.addEventListener(type, handle, { signal: listening.signal, ...options });

  function within({ clientX, clientY }: MouseEvent | Touch): Point {
    const { left, top } = frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function turnWheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PX : 1);
    frame.scrollBy(event.deltaX, 0);
    zoom(2 ** (-pixels / WHEEL_PX_TO_DOUBLE), within(event));
  }
  on("wheel", turnWheel, { passive: false });

  let span = 0;
  function pinch(event: TouchEvent) {
    const [one, other] = Array.from(event.touches, within);
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchmove" && span) {
      zoom(distance(one, other) / span, between(one, other, 0.5));
    }
    span = distance(one, other);
  }
  on("touchstart", pinch, { passive: false });
  on("touchmove", pinch, { passive: false });

  let grip: Point | null = null;
  let dragged = false;
  on("pointerdown", (event) => {
    const pans = frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
    grip = pans && event.pointerType === "mouse" ? within(event) : null;
    dragged = false;
  });
  on("pointermove", (event) => {
    const now = within(event);
    if (!event.buttons) grip = null;
    if (!grip || (!dragged && distance(grip, now) < DRAG_PX)) return;
    frame.scrollBy(grip.x - now.x, grip.y - now.y);
    [grip, dragged] = [now, true];
  });
  // Letting go over a region must not play on it.
  on("click", (event) => dragged && event.stopPropagation(), { capture: true });

  return () => listening.abort();
}
