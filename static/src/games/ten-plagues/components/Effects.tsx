import { Fragment } from "preact";
import { Avatar } from "../../../table/pieces/Avatar";
import type { PlaguesTable } from "../model/controls";
import { factsAbout } from "../model/facts";
import { Chips } from "./CardFace";

/** A line for each player that the current Plague has touched. */
export function Effects({ table }: { table: PlaguesTable }) {
  const rows = table.view.seats
    .map((_, seat) => ({ seat, facts: factsAbout(table.view, seat) }))
    .filter(({ facts }) => facts.length > 0);
  return (
    <ul class="effects">
      {rows.map(({ seat, facts }) => (
        <li key={seat} class="strip">
          <Avatar seat={seat} />
          {facts.map(({ words, cards = [], gone }, index) => (
            <Fragment key={index}>
              <span class="fact">
                {index === 0 && <b class="clipped">{table.name(seat)}</b>} {words}
              </span>
              <Chips cards={cards} gone={gone} />
            </Fragment>
          ))}
        </li>
      ))}
    </ul>
  );
}
