import { t } from "../../i18n/words";
import { Icon } from "../../ui/Icon";
import { useTimeLeft } from "../../ui/time";
import { useSession } from "../session";
import { isLate, wordTimeLeft } from "./deadline";

export function TurnClock({ seat }: { seat: number }) {
  const { update, receivedAt } = useSession();
  const clock = update.clocks.find((each) => each.seat === seat);
  const { by_turns } = update.room.settings;
  const left = useTimeLeft(clock?.left_ms, receivedAt, by_turns ? 1000 : 250);
  if (left === null) return null;
  return (
    <span
      class={isLate(left, by_turns) ? "tag late" : "tag"}
      role="timer"
      aria-label={t("seat.time_left")}
    >
      <Icon of="icon:stopwatch" />
      {wordTimeLeft(left, by_turns)}
    </span>
  );
}

export function WindowBar() {
  const { update, receivedAt } = useSession();
  const { window } = update;
  const left = useTimeLeft(window?.left_ms, receivedAt, 100);
  if (left === null || !window?.total_ms) return null;
  return <span class="window-bar" style={{ scale: `${left / window.total_ms} 1` }} />;
}
