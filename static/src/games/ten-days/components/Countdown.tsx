import { formatNumber } from "../../../i18n/words";
import { classes } from "../../../lib/classes";
import { Meter } from "../../../table/pieces/Meter";
import { pure } from "../../../ui/pure";
import { say } from "../model/cards";
import type { DaysTable } from "../model/controls";
import { daysLeft } from "../model/story";

const DAYS = 10;
const DIRE_DAYS = 3;

export const isDire = (table: DaysTable) => daysLeft(table) <= DIRE_DAYS;

/** From 0 on the first day to 1 at the end. The sky and the comet are drawn from it. */
export const doomOf = (table: DaysTable) => 1 - daysLeft(table) / DAYS;

export const Countdown = pure(function Countdown({ table }: { table: DaysTable }) {
  const left = daysLeft(table);
  return (
    <div class={classes("countdown", isDire(table) && "dire")} data-anchor="countdown">
      <span class="comet" />
      <p>
        <strong key={left}>{formatNumber(left)}</strong>{" "}
        <span>{left ? say("table.days_left", { count: left }) : say("table.doom")}</span>
      </p>
      <Meter class="day-marks" filled={left} of={DAYS} />
    </div>
  );
});
