/** How the time that is left for a turn is worded. */
import { formatClock, t } from "../../i18n/words";

const MINUTE_MS = 60_000;
const COUNTED_DOWN_MS = 5 * MINUTE_MS;

export function timeInWords(minutes: number): string {
  if (minutes < 60) return t("time.minutes", { count: minutes });
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days === 0) return t("time.hours", { count: hours });
  return hours ? t("time.days_hours", { days, hours }) : t("time.days", { count: days });
}

/** By turns, seconds tick only at the very end. */
export const wordTimeLeft = (ms: number, byTurns: boolean) =>
  byTurns && ms > COUNTED_DOWN_MS ? timeInWords(Math.ceil(ms / MINUTE_MS)) : formatClock(ms);

export const isLate = (ms: number, byTurns: boolean) => ms <= (byTurns ? 59 * MINUTE_MS : 5000);
