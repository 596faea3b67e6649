import { useEffect, useState } from "preact/hooks";

/**
 * Counts down from what the server said was left; this device's own clock may be wrong.
 * `saidAt` is by `performance.now()`.
 */
export function useTimeLeft(
  leftMs: number | null | undefined,
  saidAt: number,
  everyMs: number,
): number | null {
  const [, redraw] = useState(0);
  const running = typeof leftMs === "number";
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw(performance.now()), everyMs);
    return () => clearInterval(timer);
  }, [running]);
  return running ? Math.max(0, leftMs - (performance.now() - saidAt)) : null;
}
