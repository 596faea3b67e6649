import type { DeathResult, GameComponents } from "../../../generated/black-death";
import { say } from "./words";

/** One row of the Death Results Table, from the pack's spelling: "cure", "1/3", "1/2 skull". */
export function rowOf({ death_results }: GameComponents, mortality: number): DeathResult[] {
  return (death_results[mortality] ?? []).map((text) => {
    const [numerator = 0, denominator = 1] = text.match(/\d+/g)?.map(Number) ?? [];
    return { numerator, denominator, skull: /skull/i.test(text), cure: /cure/i.test(text) };
  });
}

export function wordResult({ numerator, denominator, cure }: DeathResult): string {
  if (cure) return say("row.cure");
  if (numerator === 0 || numerator === denominator) return say(numerator ? "row.all" : "row.none");
  return say("row.fraction", { numerator, denominator });
}

export const averageShare = (row: DeathResult[]) =>
  row.reduce((sum, each) => sum + each.numerator / each.denominator, 0) / row.length;
