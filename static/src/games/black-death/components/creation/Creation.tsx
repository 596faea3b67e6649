import { classes } from "../../../../lib/classes";
import type { PlaguePlay } from "../../model/controls";
import { stageOf } from "../../model/creation/stage";
import type { PlagueTable } from "../../model/match";
import { say } from "../../model/words";
import { Naming } from "./Naming";
import { Ratings } from "./Ratings";
import { Tracks } from "./Tracks";

const STAGES = ["name", "symptoms", "track", "ratings"];

/** Making a disease, on a sheet laid over the map. */
export function Creation({ table, play }: { table: PlagueTable; play: PlaguePlay }) {
  const stage = stageOf(table);
  return (
    <section class="creation" data-in-play data-stage={stage}>
      <ol class="stages">
        {STAGES.map((each) => (
          <li
            key={each}
            class={classes(each === stage && "now")}
            aria-current={each === stage && "step"}
          >
            {say(`create.stage.${each}`)}
          </li>
        ))}
      </ol>
      <h2>{say(`create.${stage}`)}</h2>
      {(stage === "name" || stage === "symptoms") && (
        <Naming key={stage} table={table} play={play} part={stage} />
      )}
      {stage === "track" && <Tracks table={table} play={play} />}
      {stage === "ratings" && <Ratings table={table} play={play} />}
    </section>
  );
}
