import { formatNumber } from "../../../../i18n/words";
import { classes } from "../../../../lib/classes";
import { Piece } from "../../../../table/pieces/Piece";
import type { PlagueTable } from "../../model/match";
import { rollOf, say, signed } from "../../model/words";
import type { Scene } from "../scene";
import { Die } from "./Die";

function thisPhase({ events }: PlagueTable) {
  return events.slice(events.map(({ kind }) => kind).lastIndexOf("phase_began") + 1);
}

function LuckDice({ table, play }: Scene) {
  const { dice, movement_modifiers } = table.view.phase;
  const bonus = movement_modifiers.reduce((sum, { amount }) => sum + amount, 0);
  return (
    <div class="tray strip luck">
      {[0, 1].map((index) => {
        const face = dice[index];
        const thing = `assign-${face}`;
        return face && play.effects.has(thing) ? (
          <Piece
            key={index}
            label={say("tray.take", { count: face })}
            glow
            onClick={() => play.press(thing)}
          >
            <Die face={face} />
          </Piece>
        ) : (
          <Die key={`${index} ${face}`} face={face} />
        );
      })}
      <p>
        <strong>{say("tray.luck")}</strong>
        {bonus === 0 ? say("tray.luck_help") : say("tray.moves_by", { amount: signed(bonus) })}
      </p>
    </div>
  );
}

/** The Luck dice, and once they are assigned, what is left of each and the latest attempt. */
export function DiceTray(scene: Scene) {
  const { table } = scene;
  const { step, phase } = table.view;
  if (["create", "opening", "place", "luck"].includes(step)) return <LuckDice {...scene} />;
  const rolls = thisPhase(table).filter((event) => event.kind === "infection_rolled");
  const roll = rolls.at(-1);
  const left = (key: string, count: number, active: boolean) => (
    <p class={classes("left", active && "active")}>
      <strong>{formatNumber(count)}</strong>
      {say(key, { count })}
    </p>
  );
  return (
    <div class="tray strip">
      {left("tray.tries", phase.attempts, step === "infection")}
      {left("tray.moves", phase.points, step === "movement" || step === "pilgrimage")}
      <Die key={rolls.length} face={roll?.die} />
      {roll && (
        <p class={roll.success ? "hit" : "miss"}>
          <strong>{say(roll.success ? "tray.hit" : "tray.miss")}</strong>
          {say("tray.needed", { roll: rollOf(roll.needed) })}
        </p>
      )}
    </div>
  );
}
