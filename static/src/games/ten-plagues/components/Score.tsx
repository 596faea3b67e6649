import type { GameView } from "../../../generated/ten-plagues";
import { say } from "../model/cards";
import { wordGoal } from "../model/goals";
import { Chips } from "./CardFace";
import { Points } from "./GoalFace";

/** The cards that made a score, and the two tie-breaks. */
export function Score({ view, seat }: { view: GameView; seat: number }) {
  const final = view.final_scores?.find((each) => each.seat === seat);
  if (!final) return null;
  return (
    <div class="reckoning">
      <ul class="goals-won">
        {view.seats[seat]?.completed.map((card) => (
          <li key={card.id}>
            <Points card={card} />
            {wordGoal(card.goal)}
          </li>
        ))}
      </ul>
      <p class="row">
        {say("end.tie_breaks", {
          completed: say("end.completed", { count: final.completed }),
          plagues: say("end.plagues", { count: final.different_plagues }),
        })}
        <Chips cards={final.hand} />
      </p>
      {final.decided_by !== "points" && <strong>{say(`end.${final.decided_by}`)}</strong>}
    </div>
  );
}
