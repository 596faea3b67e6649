import type { DeathResult } from "../../../../generated/black-death";
import { Mark } from "../../../../ui/Icon";
import { wordResult } from "../../model/results";
import { say } from "../../model/words";

/** A cell of the Death Results Table. */
export function Outcome({ result }: { result: DeathResult }) {
  return (
    <strong class="outcome">
      {wordResult(result)}
      {result.skull && (
        <Mark class="skull" icon="icon:skull-crossed-bones" label={say("row.skull")} />
      )}
    </strong>
  );
}
