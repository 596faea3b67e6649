import { formatClock, t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import type { Following } from "../../net/following";
import { Icon } from "../../ui/Icon";
import { useTimeLeft } from "../../ui/time";

const SOON_MS = 120_000;
// The set's own bell cannot be made out at the size of a clock.
const BELL =
  "M256 32a32 32 0 0 0-32 32v14c-66 14-108 70-108 142v84l-52 68v28h384v-28l-52-68v-84" +
  "c0-72-42-128-108-142V64a32 32 0 0 0-32-32zM200 424a56 56 0 0 0 112 0z";

export function Bell({ of }: { of: Following }) {
  const left = useTimeLeft(of.latest.value?.bell_left_ms, of.receivedAt, 500);
  if (left === null) return null;
  return (
    <span class={classes("bell", left < SOON_MS && "soon")} role="timer">
      <Icon of={BELL} />
      <span class="unseen">{t("class.bell")}</span>
      {formatClock(left)}
    </span>
  );
}
