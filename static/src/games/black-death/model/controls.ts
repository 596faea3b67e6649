/** Which things on the table stand for each offer. */

import type { Card, GameAction } from "../../../generated/black-death";
import type { Offer } from "../../../table/game";
import type { Controls, Thing, Way } from "../../../table/interaction/controls";
import { inHand, named, whichOf } from "../../../table/interaction/controls";
import type { Interaction } from "../../../table/interaction/interaction";
import { offersOf, singly } from "../../../table/interaction/offers";
import type { Play } from "../../../table/interaction/useInteraction";
import type { PlagueTable } from "./match";

export type PlaguePlay = Play<GameAction>;

export const squareAt = named("square");
export const regionAt = named("region");

export const heldIn = ({ steps }: Pick<Interaction<GameAction>, "steps">) =>
  (whichOf("hand", steps[0]) as Card | undefined) ?? null;

export const mutationOf = ({ virulence, mortality }: { virulence: number; mortality: number }) =>
  `mutate-${virulence}-${mortality}`;

const ON_A_SQUARE = { item: squareAt, fingerConfirms: "again" } as const;

function waysOf(
  table: PlagueTable,
  offer: Offer<GameAction>,
  retrying: boolean,
): Way<GameAction>[] {
  const { action } = offer;
  const by = (...steps: Thing[]) => [{ steps }];
  switch (action.type) {
    case "choose_track":
      return by(`track-${action.track}`);
    case "rate":
      return [{ steps: [`rate-${action.virulence}`], quiet: isRisky(action) }];
    case "take_name":
      return by("take");
    case "take_symptoms":
      return by(action.symptoms ? "take" : "skip");
    case "spin":
      return by("spin");
    case "place":
      return [ON_A_SQUARE];
    case "assign_dice":
      return by(`assign-${action.attempts}`);
    case "infect": {
      const [steps, rank] = [action.trade ? ["trade"] : [], Number(action.repeat === retrying)];
      return [{ ...ON_A_SQUARE, steps, rank }];
    }
    case "end_infection": {
      const canTrade = offersOf(table, "infect").some((each) => each.action.trade);
      return [...by("end-infection"), ...(canTrade ? by("trade", "end-infection") : [])];
    }
    case "move":
      return [{ ...ON_A_SQUARE, steps: [squareAt(action.origin)] }];
    case "move_off":
      return singly({ ...offer, action }).map((whole) => ({
        action: whole,
        steps: [squareAt(whole.squares[0]), "exit"],
      }));
    case "end_movement":
      return by("end-movement");
    case "remove":
      return [
        { item: squareAt, proposal: table.view.removal?.proposed.map(squareAt), confirm: "remove" },
      ];
    case "ruin":
      return [{ steps: [squareAt(action.square)], fingerConfirms: "again" }];
    case "play":
      return by(inHand(action.card), "play");
    case "play_fire":
      return [{ ...ON_A_SQUARE, steps: [inHand("fire")] }];
    case "play_quarantine":
      return [{ steps: [inHand("quarantine")], item: regionAt, fingerConfirms: "again" }];
    case "play_war": {
      // A line is closed by pressing the region at its far end.
      const item = (line: unknown) => {
        const ends = table.atlas.links.find(({ number }) => number === line)?.ends;
        return ends ? regionAt(ends.find(({ number }) => number !== action.region)?.number) : null;
      };
      const { from = [], count } = offer.pick ?? {};
      const proposal = from.flatMap((line) => item(line) ?? []).slice(0, count);
      return [{ steps: [inHand("war"), regionAt(action.region)], item, proposal, confirm: "play" }];
    }
    case "play_mutation":
      return by(inHand(action.card), mutationOf(action));
    case "start_over":
    case "type_name":
    case "type_symptoms":
    case "pass":
      return [];
  }
}

export const isRisky = ({ virulence, mortality }: { virulence: number; mortality: number }) =>
  Math.min(virulence, mortality) === 1;

export const isEntering = ({ view }: PlagueTable) =>
  view.step === "place" || view.targets.some(({ source }) => source === null);

const OFF_TARGET: Record<string, string> = {
  opening: "card_or_pass",
  luck: "dice_first",
  infection: "not_a_target",
  removal: "no_victim_there",
  cure: "no_victim_there",
  ruin: "cannot_be_ruined",
};

function whyNot(table: PlagueTable, thing: Thing, now: Interaction<GameAction>): string {
  const { step, obstacles, diseases } = table.view;
  const [held, track] = [heldIn(now), whichOf("track", thing)];
  if (held) {
    const aimed = held === "fire" ? "cannot_be_ruined" : "card_in_hand";
    return obstacles[held] ?? (now.steps.length > 1 ? "not_a_neighbour" : aimed);
  }
  if (step === "create") {
    const taken = diseases.some((disease) => String(disease.track) === track);
    return track && (taken || table.awaited) ? "track_taken" : "not_your_turn";
  }
  if (!table.awaited) return "not_your_turn";
  if (isEntering(table)) return "enter_in_the_east";
  return OFF_TARGET[step] ?? (now.steps.length ? "cannot_go_there" : "no_mover_there");
}

/** With `retrying`, an infection that misses is tried again. */
export const controlsOf = (table: PlagueTable, retrying = true): Controls<GameAction> => ({
  ways: (offer) => waysOf(table, offer, retrying),
  whyNot: (thing, now) => whyNot(table, thing, now),
  readable: table.view.hand.map(inHand),
  window: "hold",
});
