import { classes } from "../../../../lib/classes";
import { offersOf } from "../../../../table/game";
import { Piece } from "../../../../table/pieces/Piece";
import type { PlagueTable } from "../../model/match";
import { say } from "../../model/words";
import { edgeOf, TrackFace } from "./TrackFace";

export function Tracks({ table }: { table: PlagueTable }) {
  const { diseases, terms } = table.view;
  const offers = offersOf(table, "choose_track");
  return (
    <>
      <div class="tracks">
        {table.components.tracks.map((track, number) => {
          const offer = offers.find(({ action }) => action.track === number);
          const holder = diseases.findIndex((disease) => disease.track === number);
          const taken = holder >= 0 || (offers.length > 0 && !offer);
          const edge = terms.edges ? edgeOf(track) : "";
          const note = holder >= 0 ? say("create.taken", { name: table.name(holder) }) : edge;
          return (
            <Piece
              key={number}
              anchor={`track-${number}`}
              class={classes(taken && "taken")}
              label={say("table.card", { card: say(`track.${track.emblem}`), rule: note })}
              glow={Boolean(offer)}
              onClick={() =>
                offer
                  ? table.act(offer.action)
                  : table.explain(taken ? "track_taken" : "not_your_turn")
              }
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
