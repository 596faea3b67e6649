import type { Place, Square } from "../atlas";
import type { PlagueTable } from "../match";
import type { Targets } from "../targets";
import { say, signed } from "../words";

/** How a square is drawn, with what the player has chosen but not yet sent. */
export function faceOf(table: PlagueTable, targets: Targets, { number, modifier }: Square) {
  const { step, ruins, turn } = table.view;
  const chosen = targets.squares.get(number)?.chosen;
  return {
    modifier,
    unit:
      chosen && step === "place" ? { ...table.badge(turn), seat: turn } : table.units.get(number),
    ruined: ruins.includes(number),
    doomed: chosen && (step === "removal" || step === "cure"),
  };
}

export function describeSquare(table: PlagueTable, { number, modifier }: Square): string {
  if (table.view.ruins.includes(number)) return say("square.ruined");
  const unit = table.units.get(number);
  const holds = unit ? table.nameOf(unit.seat) : say("square.empty");
  return modifier === 0 ? holds : say("square.modified", { holds, amount: signed(modifier) });
}

export const isQuarantined = (table: PlagueTable, place: Place) =>
  table.view.effects.some(({ card, region }) => card === "quarantine" && region === place.number);

export const linesAtWar = (table: PlagueTable) => table.view.effects.flatMap(({ lines }) => lines);
