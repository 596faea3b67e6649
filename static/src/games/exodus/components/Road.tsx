import type { SideView } from "../../../generated/exodus";
import { formatNumber } from "../../../i18n/words";
import { Icon } from "../../../ui/Icon";
import { pure } from "../../../ui/pure";
import { emblemOf } from "../model/cards";

const POINTS = 60;

/** How far down its strip the road lies, in percent, at a share of the way. Each winds its own way. */
const height = (share: number, lane: number) => 68 + 9 * Math.sin(share * 11 + lane * 2.1);

const along = (share: number, lane: number) => ({
  left: `${share * 100}%`,
  top: `${height(share, lane)}%`,
});

function course(lane: number): string {
  const shares = Array.from({ length: POINTS + 1 }, (_, point) => point / POINTS);
  return shares.map((share) => `${share * 100},${height(share, lane).toFixed(2)}`).join(" ");
}

interface Props {
  side: Pick<SideView, "miles" | "mileage" | "trial">;
  goal: number;
  lane: number;
}

/** One side's journey: each mileage card is a stretch of road, with the caravan at its end. */
export const Road = pure(function Road({ side, goal, lane }: Props) {
  const share = side.miles / goal;
  let travelled = 0;
  const stretches = side.mileage.map((miles) => {
    travelled += miles;
    return { miles, end: travelled };
  });
  const surface = (name: string, style?: object) => (
    <svg
      class={name}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
      style={{ ...style }}
    >
      <polyline class="verge" points={course(lane)} />
      <polyline class="track" points={course(lane)} />
    </svg>
  );
  return (
    <span class="road">
      {surface("ahead")}
      {surface("behind", { clipPath: `inset(-50% ${100 - share * 100}% -50% -5%)` })}
      {stretches.map(({ miles, end }) => (
        <span
          key={end}
          class="stretch"
          style={{ ...along((end - miles / 2) / goal, lane), width: `${(miles / goal) * 100}%` }}
        >
          <span>{formatNumber(miles)}</span>
        </span>
      ))}
      <span class="caravan" style={along(share, lane)} data-anchor={`caravan-${lane}`}>
        <Icon of="icon:camel" class="camel" />
        {side.trial && (
          <span key={side.trial} class="barrier">
            <Icon of={emblemOf(side.trial)} />
          </span>
        )}
      </span>
    </span>
  );
});
