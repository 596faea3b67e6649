import type { Place } from "../../../generated/ten-plagues";
import { classes } from "../../../lib/classes";
import { Piece } from "../../../table/pieces/Piece";
import { say } from "../model/cards";
import type { Hold, Task } from "../model/tasks/task";
import { Coming } from "./Coming";
import { GoalFace, labelGoal } from "./GoalFace";

const TIERS = [
  [3, 4],
  [0, 1, 2],
];
const REDEAL_WARNING_ROUNDS = 2;

export function nearnessOf({ progress, obstacle, size }: Place): string {
  if (obstacle === "no_current_plague") return say("goal.waits");
  if (!progress) return say("goal.size", { count: size });
  return progress.missing ? say("goal.missing", { count: progress.missing }) : say("goal.ready");
}

function Nearness({ place, helped }: { place: Place; helped: boolean }) {
  const { progress, size } = place;
  return (
    <span class={classes("nearness", progress?.missing === 0 && "ready", helped && "helped")}>
      {helped && <span>{say("goal.discard_helps")}</span>}
      {progress && !helped && (
        <span class="pips">
          {Array.from({ length: size }, (_, index) => (
            <span key={index} class={classes(index < size - progress.missing && "held")} />
          ))}
        </span>
      )}
      {nearnessOf(place)}
    </span>
  );
}

export function Pyramid({ hold, task, marked }: { hold: Hold; task: Task; marked?: Place }) {
  const { view, awaited } = hold.table;
  const redeal = view.turns_until_redeal;

  function stone(index: number) {
    const place = view.pyramid[index];
    if (!place) return <span key={index} class="gap" data-anchor={`place-${index}`} />;
    const helps = awaited && view.step === "draw" && Boolean(place.progress?.discard_helps);
    const facts = [labelGoal(place.card), nearnessOf(place), helps && say("goal.discard_helps")];
    const study = { chosen: place === marked, onClick: () => hold.study(place) };
    return (
      <Piece
        key={place.card.id}
        label={facts.filter(Boolean).join(", ")}
        anchor={`place-${index}`}
        {...(task.goal?.(place) ?? study)}
      >
        <GoalFace card={place.card} current={view.current_plague}>
          <Nearness place={place} helped={helps} />
        </GoalFace>
      </Piece>
    );
  }

  return (
    <div class="pyramid">
      <p class="capstone" data-anchor="capstone">
        <Coming view={view} />
      </p>
      {TIERS.map((tier) => (
        <div key={tier.length} class="tier">
          {tier.map(stone)}
        </div>
      ))}
      {redeal !== null && redeal <= REDEAL_WARNING_ROUNDS * view.seats.length && (
        <p class="redeal">{say("table.redeal", { count: redeal })}</p>
      )}
    </div>
  );
}
