import { formatList } from "../../../i18n/words";
import { classes } from "../../../lib/classes";
import { Piece } from "../../../table/pieces/Piece";
import { Pile } from "../../../table/pieces/Pile";
import { labelOf, RIGHTS, say, titleOf } from "../model/cards";
import type { Props } from "../model/controls";
import { CardBack, CardFace, Chip } from "./CardFace";

/** The middle of the table: the deck, the discards and the Rights that have been called. */
export function Piles({ table: { view }, play }: Props) {
  const top = view.discards.at(-1);
  const called = view.calls.map((call) => call.card);
  const inForce = formatList([...view.rights, ...called].map(titleOf)) || say("table.none");
  return (
    <div class="piles">
      <figure class="deck">
        <Piece label={say("table.deck_label", { count: view.deck })} {...play.piece("deck")}>
          <Pile count={view.deck}>
            <CardBack />
          </Pile>
        </Piece>
        <figcaption>{say(view.reshuffles_left ? "table.deck" : "table.last_deck")}</figcaption>
      </figure>
      <figure class="discards">
        <Piece
          label={say("table.discards_label", { card: top ? labelOf(top) : say("table.empty") })}
          {...play.piece("discards")}
        >
          <Pile count={view.discards.length}>{top && <CardFace card={top} />}</Pile>
        </Piece>
        <figcaption>{say("table.discards")}</figcaption>
      </figure>
      <figure class="rights">
        <Piece label={say("table.rights_label", { cards: inForce })} {...play.piece("rights")}>
          {RIGHTS.map((right) => (
            <span
              key={right}
              class={classes(
                "right-slot",
                called.includes(right) ? "called" : !view.rights.includes(right) && "unplayed",
              )}
              data-anchor={`right-${right}`}
            >
              <Chip card={right} />
            </span>
          ))}
        </Piece>
        <figcaption>{say("table.rights")}</figcaption>
      </figure>
    </div>
  );
}
