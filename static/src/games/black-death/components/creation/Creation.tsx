import { classes } from "../../../../lib/classes";
import { stageOf } from "../../model/prompt";
import { say } from "../../model/words";
import type { Scene } from "../scene";
import { Naming } from "./Naming";
import { Ratings } from "./Ratings";
import { Tracks } from "./Tracks";

const STAGES = ["name", "symptoms", "track", "ratings"];

/** Making a disease, on a sheet laid over the map. */
export function Creation(scene: Scene) {
  const stage = stageOf(scene.table);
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
      {(stage === "name" || stage === "symptoms") && <Naming key={stage} {...scene} part={stage} />}
      {stage === "track" && <Tracks {...scene} />}
      {stage === "ratings" && <Ratings {...scene} />}
    </section>
  );
}
