import { classes } from "../../../../lib/classes";
import { offersOf } from "../../../../table/interaction/offers";
import { Piece } from "../../../../table/pieces/Piece";
import { edgeOf, say } from "../../model/words";
import type { Scene } from "../scene";
import { TrackFace } from "./TrackFace";

export function Tracks({ table, play }: Scene) {
  const { diseases, terms } = table.view;
  const offers = offersOf(table, "choose_track");
  return (
    <>
      <div class="tracks">
        {table.components.tracks.map((track, number) => {
          const piece = play.piece(`track-${number}`);
          const holder = diseases.findIndex((disease) => disease.track === number);
          const taken = holder >= 0 || (offers.length > 0 && !piece.glow);
          const edge = terms.edges ? edgeOf(track) : "";
          const note = holder >= 0 ? say("create.taken", { name: table.name(holder) }) : edge;
          return (
            <Piece
              key={number}
              class={classes(taken && "taken")}
              label={say("table.card", { card: say(`track.${track.emblem}`), rule: note })}
              {...piece}
            >
              <TrackFace track={track} note={note} />
            </Piece>
          );
        })}
      </div>
      <p class="hint">{say(terms.edges ? "create.edges" : "create.no_edges")}</p>
    </>
  );
}
