import { useLayoutEffect } from "preact/hooks";
import type { Card } from "../../../generated/ten-days";
import { classes } from "../../../lib/classes";
import { TableLayout } from "../../../table/frame/TableLayout";
import { offersOf } from "../../../table/game";
import { MoveButton } from "../../../table/pieces/MoveButton";
import { ADRIFT, leadFocusFrom } from "../../../ui/focus";
import { aimTask, playsOf } from "../model/aiming";
import { say } from "../model/cards";
import { stepTask } from "../model/steps";
import { type DaysTable, ownTile } from "../model/task";
import { Countdown, doomOf, isDire } from "./Countdown";
import { Hand } from "./Hand";
import { HeldCard } from "./HeldCard";
import { Land } from "./Land";
import { LastPlay, Piles } from "./Piles";
import { Players } from "./Players";
import { useAim } from "./useAim";

export function Board({ table }: { table: DaysTable }) {
  const [aim, setAim] = useAim(table);
  const aiming = aim && { table, aim, setAim };
  const task = aiming ? aimTask(aiming) : stepTask(table);
  const { button } = task;

  // A Move begins at one's own tile, from where an arrow key leads to each neighbour.
  const moving = offersOf(table, "move").length > 0;
  useLayoutEffect(() => {
    if (moving)
      leadFocusFrom(`${ADRIFT}, .table-board .piece`, `[data-anchor="tile-${ownTile(table)}"]`);
  }, [moving]);

  function touchCard(card: Card) {
    if (table.offers.length === 0) return table.explain("not_offered");
    setAim(aim?.card === card ? null : { card, walking: playsOf(table, card).length === 0 });
  }

  return (
    <TableLayout
      prompt={task.prompt}
      actions={
        button && (
          <MoveButton
            label={say(`button.${button.name}`)}
            tone={button.quiet ? "plain" : "primary"}
            anchor={button.name}
            onClick={button.press}
          />
        )
      }
      own={table.seat !== null && <Hand table={table} aim={aim} onTouch={touchCard} />}
    >
      <div
        class={classes("world", isDire(table) && "has-dire-countdown", aiming && "has-held-card")}
        style={{ "--doom": doomOf(table) }}
      >
        <Players table={table} targets={task.seats} />
        <Land table={table} task={task} />
        <Countdown table={table} />
        <Piles table={table} />
        <LastPlay table={table} />
        {aiming && <HeldCard {...aiming} />}
      </div>
    </TableLayout>
  );
}
