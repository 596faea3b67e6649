import type { RoundDebrief } from "../../generated/wire";
import { t } from "../../i18n/words";
import type { Following } from "../../net/following";
import { useFetched } from "./fetched";

/** A round's debrief, or with null none. It is fetched again whenever `stage` changes. */
export function useDebrief(of: Following, round: number | null, stage: string) {
  const route = round === null ? null : `/debrief?round=${round}`;
  const { answer, problem } = useFetched<RoundDebrief>(of, route, stage);
  return { debrief: answer?.round === round ? answer : undefined, problem };
}

/** What a finding rests on. */
export const basisOf = ({ games, with_bots }: RoundDebrief) =>
  t(with_bots ? "debrief.basis.with_bots" : "debrief.basis", { games });
