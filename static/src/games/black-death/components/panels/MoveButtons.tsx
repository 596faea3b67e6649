/** The moves that have no piece to touch. Each button is there only while it would do something. */

import type { ComponentChildren } from "preact";
import type { GameAction } from "../../../../generated/black-death";
import { whichOf } from "../../../../table/interaction/controls";
import { offersOf } from "../../../../table/interaction/offers";
import { CancelButton, MoveButton } from "../../../../table/pieces/MoveButton";
import type { PlaguePlay } from "../../model/controls";
import { changeOf, say } from "../../model/words";
import type { Scene } from "../scene";
import { Die } from "./Die";

interface Props extends Scene {
  retrying: boolean;
  setRetrying(on: boolean): void;
}

export function StepButtons({ table, play, retrying, setRetrying }: Props) {
  const { phase, step, targets, movers, exits, exit_cost } = table.view;
  const button = (thing: string, label: ComponentChildren, primary = false) => (
    <MoveButton key={thing} {...{ play, thing, label }} tone={primary ? "primary" : "plain"} />
  );
  const canRetry = offersOf(table, "infect").some(({ action }) => action.repeat);
  return (
    <>
      {offersOf(table, "assign_dice").map(({ action: { attempts, points } }) =>
        button(
          `assign-${attempts}`,
          <>
            <Die face={attempts} /> {say("count.tries", { count: attempts })}
            <Die face={phase.dice.find((die) => die !== attempts) ?? attempts} />{" "}
            {say("count.moves", { count: points })}
          </>,
          true,
        ),
      )}
      <MoveButton
        play={play}
        thing="trade"
        label={say("button.trade")}
        on={play.chosen.has("trade")}
      />
      <MoveButton
        play={play}
        thing="repeat"
        label={say("button.repeat")}
        always={canRetry}
        on={retrying}
        onClick={() => setRetrying(!retrying)}
      />
      {button("end-infection", say("button.end_infection"), targets.length === 0)}
      {button("exit", say("button.exit", { cost: exit_cost }))}
      {whichOf("square", play.steps[0]) && <CancelButton play={play} />}
      {button("end-movement", say("button.end_movement"), movers.length + exits.length === 0)}
      {play.ready?.type === "remove" &&
        button("remove", say(`button.${step}`, { count: play.picked.length }), true)}
    </>
  );
}

function labelOf(action: GameAction, { picked }: PlaguePlay): string {
  if (action.type === "play_mutation") return changeOf(action).join("\n");
  return action.type === "play_war"
    ? say("button.war", { count: picked.length })
    : say("button.play");
}

/** The ways to play the card that is picked up. */
export const cardButtons = (play: PlaguePlay) =>
  [...play.effects].flatMap(([thing, { action }]) => {
    if (!action || !(thing === "play" || action.type === "play_mutation")) return [];
    const [label, tone] = [labelOf(action, play), thing === "play" ? "primary" : "plain"] as const;
    return [<MoveButton key={thing} {...{ play, thing, label, tone }} />];
  });
