import { useState } from "preact/hooks";
import type { SeatView } from "../../../generated/ten-plagues";
import { SeatPlate } from "../../../table/pieces/SeatPlate";
import { Ticker } from "../../../table/pieces/Ticker";
import { Dialog } from "../../../ui/Dialog";
import { Mark } from "../../../ui/Icon";
import { pure } from "../../../ui/pure";
import { say } from "../model/cards";
import type { PlaguesTable } from "../model/controls";
import { CardRow, Chips } from "./CardFace";
import { GoalFace, Points } from "./GoalFace";

function Details({ player }: { player: SeatView }) {
  const { completed, known, cards } = player;
  return (
    <div class="stack">
      <h3>{say("player.completed", { count: completed.length })}</h3>
      <div class="goal-row row">
        {completed.map((card) => (
          <GoalFace key={card.id} card={card} />
        ))}
      </div>
      <h3>{say("player.known", { count: cards, known: known.length })}</h3>
      <CardRow cards={known} />
    </div>
  );
}

export const Player = pure(function Player({ table, seat }: { table: PlaguesTable; seat: number }) {
  const [open, setOpen] = useState(false);
  const { seats } = table.view;
  const player = seats[seat];
  if (!player) return null;
  const { score, completed, known, cards } = player;
  const name = table.name(seat);
  const leads = score > 0 && seats.every((other) => other.score <= score);
  return (
    <div class="player">
      <SeatPlate
        seat={seat}
        touch={{ label: say("player.open", { name }), onClick: () => setOpen(true) }}
      >
        <span class="tally strip">
          <strong>
            <Ticker value={score} />
          </strong>
          {say("table.points_unit", { count: score })}
          {leads && <Mark class="leads" icon="icon:laurels-trophy" label={say("player.leads")} />}
        </span>
        <span class="won">
          {completed.map((card) => (
            <Points key={card.id} card={card} />
          ))}
        </span>
        {seat !== table.seat && <Chips cards={known} hidden={cards - known.length} />}
      </SeatPlate>
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <Details player={player} />
        </Dialog>
      )}
    </div>
  );
});
