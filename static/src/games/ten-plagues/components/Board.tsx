import { classes } from "../../../lib/classes";
import { TableLayout } from "../../../table/frame/TableLayout";
import { CancelButton, MoveButton } from "../../../table/pieces/MoveButton";
import { say } from "../model/cards";
import { wordGoal } from "../model/goals";
import type { PlaguesTable } from "../model/tasks/task";
import { EventPanel, isGuessing } from "./EventPanel";
import { Hand } from "./Hand";
import { Piles } from "./Piles";
import { Others } from "./Players";
import { nearnessOf, Pyramid } from "./Pyramid";
import { Track } from "./Track";
import { useTask } from "./tasks/useTask";

export function Board({ table }: { table: PlaguesTable }) {
  const { view, seat } = table;
  const [task, hold] = useTask(table);
  const { studied, picked } = hold;
  const marked = task.aim ?? studied;
  const resting = !table.awaited && !view.event && studied;

  const actions = (
    <>
      {task.buttons?.map(({ label, action, tone }) => (
        <MoveButton
          key={label}
          label={label}
          tone={tone ?? "primary"}
          onClick={() => table.act(action)}
        />
      ))}
      {picked && <CancelButton onClick={() => hold.pick(null)} />}
    </>
  );
  const prompt = resting
    ? say("prompt.studying", {
        doing: task.prompt ?? "",
        goal: wordGoal(resting.card.goal),
        nearness: nearnessOf(resting),
      })
    : task.prompt;
  return (
    <TableLayout
      prompt={prompt}
      actions={actions}
      own={seat !== null && <Hand table={table} seat={seat} task={task} marked={marked} />}
    >
      <div
        class={classes("egypt", isGuessing(table) && "has-guesses")}
        data-plague={view.current_plague ?? undefined}
      >
        <Track view={view} />
        <Others table={table} />
        <Piles table={table} task={task} />
        <Pyramid hold={hold} task={task} marked={marked} />
        <EventPanel table={table} task={task} />
      </div>
    </TableLayout>
  );
}
