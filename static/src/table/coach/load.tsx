import { fetchWords } from "../../net/words";
import type { Session } from "../session";
import type { CoachProps } from "./CoachSlot";
import type { AnyCoach } from "./contract";
import { HintCard } from "./HintCard";
import { TipCard, useTips } from "./TipCard";

export interface CardProps extends CoachProps {
  /** A game that has none still gives hints, which can be played but not described. */
  coach?: AnyCoach;
}

export async function loadCards({ game, gameTable, hinting }: Session) {
  const [coach] = await Promise.all([gameTable.coach?.(), fetchWords(game.id, "coach")]);
  return function Cards({ table }: CoachProps) {
    const tips = useTips();
    if (hinting.value) return <HintCard table={table} coach={coach} />;
    return tips && <TipCard table={table} coach={coach} {...tips} />;
  };
}
