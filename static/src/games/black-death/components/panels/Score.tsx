import type { GameView } from "../../../../generated/black-death";
import { say } from "../../model/words";
import { useMatch } from "../useMatch";

export function Score({ view, seat }: { view: GameView; seat: number }) {
  const { nameOf } = useMatch(view);
  const { virulence, mortality, history = [] } = view.diseases[seat] ?? {};
  if (typeof virulence !== "number" || typeof mortality !== "number") return null;
  const tolls = history.map((count, turn) => count - (history[turn - 1] ?? 0));
  return (
    <span class="epitaph">
      <strong>{nameOf(seat)}</strong>
      {say("end.facts", { virulence, mortality, count: Math.max(0, ...tolls) })}
    </span>
  );
}
