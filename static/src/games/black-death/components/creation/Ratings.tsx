import { formatNumber } from "../../../../i18n/words";
import { classes } from "../../../../lib/classes";
import { Piece } from "../../../../table/pieces/Piece";
import { isRisky, type PlaguePlay } from "../../model/controls";
import type { PlagueTable } from "../../model/match";
import { averageShare, rowOf } from "../../model/results";
import { chanceOf, say, shareOf } from "../../model/words";

const RATINGS = [1, 2, 3, 4, 5];

function Gauge({ kind, rating }: { kind: string; rating: number }) {
  return (
    <span class={`gauge ${kind}`}>
      <span>{say(`rating.${kind}`)}</span>
      <strong>{formatNumber(rating)}</strong>
      <span class="beads">
        {RATINGS.map((bead) => (
          <i key={bead} class={classes(bead <= rating && "full")} />
        ))}
      </span>
    </span>
  );
}

export function Ratings({ table, play }: { table: PlagueTable; play: PlaguePlay }) {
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
