import type { ComponentChildren } from "preact";
import type { Plague, PyramidCard } from "../../../generated/ten-plagues";
import { formatNumber } from "../../../i18n/words";
import { pointsOf } from "../model/cards";
import { wordGoal } from "../model/goals";
import { GoalPicture } from "./GoalPicture";

/** A Pyramid card's points, on a little pyramid. */
export function Points({ card }: { card: PyramidCard }) {
  return (
    <span class="points" data-points={card.points} role="img" aria-label={pointsOf(card.points)}>
      {formatNumber(card.points)}
    </span>
  );
}

interface Props {
  card: PyramidCard;
  current?: Plague | null;
  /** The foot of the card. */
  children?: ComponentChildren;
}

export function GoalFace({ card, current = null, children }: Props) {
  return (
    <span class="goal" data-points={card.points}>
      <span class="goal-head strip">
        <Points card={card} />
        <span class="goal-words">{wordGoal(card.goal)}</span>
      </span>
      <GoalPicture goal={card.goal} current={current} />
      {children}
    </span>
  );
}
