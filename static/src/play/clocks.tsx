import stopwatch from "icon:stopwatch";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../kit/Icon";
import { t } from "../lib/words";
import { useSession } from "../room/session";

/** Counts down from what the server said was left; this device's own clock may be wrong. */
function useTimeLeft(leftMs: number | null | undefined, everyMs: number): number | null {
  const { receivedAt } = useSession();
  const [, redraw] = useState(0);
  const running = typeof leftMs === "number";
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw(performance.now()), everyMs);
    return () => clearInterval(timer);
  }, [running]);
  return running ? Math.max(0, leftMs - (performance.now() - receivedAt)) : null;
}

export function TurnClock({ seat }: { seat: number }) {
  const clock = useSession().update.clocks.find((each) => each.seat === seat);
  const left = useTimeLeft(clock?.left_ms, 250);
  if (left === null) return null;
  const seconds = Math.ceil(left / 1000);
  return (
    <span class={seconds <= 5 ? "tag late" : "tag"} role="timer" aria-label={t("seat.time_left")}>
      <Icon of={stopwatch} />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}

export function WindowBar() {
  const { window } = useSession().update;
  const left = useTimeLeft(window?.left_ms, 100);
  if (left === null || !window?.total_ms) return null;
  return <span class="window-bar" style={{ scale: `${left / window.total_ms} 1` }} />;
}
