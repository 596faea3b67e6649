import type { TableauView } from "../../../generated/ten";
import { classes } from "../../../lib/classes";
import { namesOf, say } from "../model/cards";
import { CardFace } from "./CardFace";
import { Gauge } from "./Gauge";

interface Props {
  tableau: TableauView;
  /** Whose bust these cards were. */
  busted?: string;
}

export function Tableau({ tableau: { cards, total, currency, limit }, busted }: Props) {
  return (
    <div class={classes("tableau", busted !== undefined && "busted")} data-anchor="tableau">
      <div
        class="drawn"
        role="img"
        aria-label={say("table.tableau", { cards: namesOf(cards) || say("table.no_cards") })}
      >
        {cards.map((card, index) => (
          <span key={index} data-anchor={classes(card, index === cards.length - 1 && "drawn")}>
            <CardFace card={card} />
          </span>
        ))}
        {cards.length === 0 && <span class="card vacant" />}
      </div>
      {busted !== undefined && (
        <p class="stamp centred">
          <strong>{say("table.bust")}</strong>
          <span class="clipped">{busted}</span>
        </p>
      )}
      <div class="gauges" data-anchor="gauges">
        <Gauge kind="total" value={total} limit={limit} />
        <Gauge kind="currency" value={currency} limit={limit} />
      </div>
    </div>
  );
}
