import { formatNumber } from "../../../../i18n/words";
import { classes } from "../../../../lib/classes";
import { Meter } from "../../../../table/pieces/Meter";
import { Piece } from "../../../../table/pieces/Piece";
import { isRisky } from "../../model/controls";
import { averageShare, rowOf } from "../../model/results";
import { chanceOf, say, shareOf } from "../../model/words";
import type { Scene } from "../scene";

const RATINGS = [1, 2, 3, 4, 5];

function Gauge({ kind, rating }: { kind: string; rating: number }) {
  return (
    <span class={`gauge ${kind}`}>
      <span>{say(`rating.${kind}`)}</span>
      <strong>{formatNumber(rating)}</strong>
      <Meter class="beads" filled={rating} of={RATINGS.length} />
    </span>
  );
}

export function Ratings({ table, play }: Scene) {
  const total = table.view.terms.variant.rating_total;
  const own = table.view.diseases[table.seat ?? -1];
  return (
    <>
      <p>{say("create.ratings_help", { total })}</p>
      <div class="splits">
        {RATINGS.filter((virulence) => RATINGS.includes(total - virulence)).map((virulence) => {
          const mortality = total - virulence;
          const risky = isRisky({ virulence, mortality });
          const odds = say("create.odds", {
            chance: chanceOf(virulence),
            share: shareOf(averageShare(rowOf(table.components, mortality))),
          });
          const warning = risky ? say("create.risky") : "";
          return (
            <Piece
              key={virulence}
              class={classes("split", risky && "risky")}
              label={say("create.split", { virulence, mortality, odds, warning })}
              {...play.piece(`rate-${virulence}`)}
              chosen={own?.virulence === virulence}
            >
              <Gauge kind="virulence" rating={virulence} />
              <Gauge kind="mortality" rating={mortality} />
              <small>{odds}</small>
              {risky && <span class="tag">{warning}</span>}
            </Piece>
          );
        })}
      </div>
      {RATINGS.includes(total - 1) && <p class="warning">{say("create.warning")}</p>}
    </>
  );
}
