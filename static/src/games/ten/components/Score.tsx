import type { GameView } from "../../../generated/ten";
import { say } from "../model/cards";
import { Collection } from "./Collection";

/** How a seat's score was made, and what settled a tie. */
export function Score({ view, seat }: { view: GameView; seat: number }) {
  const player = view.seats[seat];
  if (!player) return null;
  const { score, tie_break } = player;
  const bonus = score.rows.reduce((sum, row) => sum + row.bonus, 0);
  const holdings = {
    tokens: say("count.tokens", { count: player.tokens }),
    cards: say("count.cards", { count: player.cards.length }),
  };
  const notes = [
    bonus > 0 && say("end.bonus", { count: bonus }),
    tie_break && say(`end.tie.${tie_break}`, holdings),
  ].filter(Boolean);
  return (
    <div class="reckoning">
      <Collection score={score} />
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
    </div>
  );
}
