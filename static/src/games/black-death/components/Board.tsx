import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameAction, GameView } from "../../../generated/black-death";
import { classes } from "../../../lib/classes";
import { TableLayout } from "../../../table/frame/TableLayout";
import type { Table } from "../../../table/game";
import type { Place } from "../model/atlas";
import { usePlagueTable } from "../model/match";
import { Hand } from "./cards/Hand";
import { Creation } from "./creation/Creation";
import { Chart } from "./map/Chart";
import { CloseUp } from "./panels/CloseUp";
import { DeathRow } from "./panels/DeathRow";
import { DiceTray } from "./panels/DiceTray";
import { Diseases } from "./panels/Diseases";
import { Effects } from "./panels/Effects";
import { TaskButton } from "./panels/TaskButton";
import { useTask } from "./tasks/useTask";

export function Board(props: { table: Table<GameView, GameAction> }) {
  const table = usePlagueTable(props.table);
  const { task, held, hold } = useTask(table);
  const { step, turn, creators } = table.view;
  const creating =
    step === "create" && (table.view.turn_number === 0 || creators.includes(table.seat ?? -1));
  // A signal, so that a moving mouse redraws the close-up and not the map.
  const looked = useSignal<Place | null>(null);
  useLayoutEffect(() => {
    looked.value = null;
  }, [step, turn, held]);
  // Picking something up changes none of these.
  const diseases = useMemo(() => <Diseases table={table} />, [table]);
  const diceAndEffects = useMemo(
    () => (
      <>
        <DiceTray table={table} />
        <DeathRow table={table} />
        <Effects table={table} />
      </>
    ),
    [table],
  );

  return (
    <TableLayout
      prompt={task.prompt}
      actions={!held && task.buttons.map((button) => <TaskButton key={button.name} {...button} />)}
    >
      <div class={classes("realm", creating && "creating")} data-step={step}>
        {diseases}
        <Chart table={table} task={task} looked={looked} covered={creating} />
        {creating && <Creation table={table} />}
        <div class="desk">
          {diceAndEffects}
          <CloseUp table={table} task={task} looked={looked} held={held} hold={hold} />
        </div>
        {table.seat !== null && <Hand table={table} held={held} hold={hold} />}
      </div>
    </TableLayout>
  );
}
