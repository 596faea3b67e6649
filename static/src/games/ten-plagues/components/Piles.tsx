import { useState } from "preact/hooks";
import { formatNumber } from "../../../i18n/words";
import { offersOf } from "../../../table/interaction/offers";
import { Piece } from "../../../table/pieces/Piece";
import { Pile } from "../../../table/pieces/Pile";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { say, titleOf } from "../model/cards";
import type { PlaguesPlay, PlaguesTable } from "../model/controls";
import { CardBack, CardFace, CardRow } from "./CardFace";

export function Piles({ table, play }: { table: PlaguesTable; play: PlaguesPlay }) {
  const { deck, discards, tomb, exodus } = table.view;
  const [looking, setLooking] = useState(false);
  const top = discards.at(-1);
  const entombing = play.effects.has("tomb") || offersOf(table, "complete").length > 0;
  return (
    <div class="piles strip">
      <figure class="deck">
        <Piece label={say("table.deck_label", { count: deck })} {...play.piece("deck")}>
          <Pile count={deck}>
            <CardBack />
          </Pile>
        </Piece>
        <figcaption>{say(exodus ? "table.last_deck" : "table.deck")}</figcaption>
      </figure>
      <figure class="discards">
        <Piece
          label={say("table.discards_label", { card: top ? titleOf(top) : say("table.empty") })}
          {...play.piece("discards")}
        >
          <Pile count={discards.length}>{top && <CardFace card={top} />}</Pile>
        </Piece>
        <figcaption>{say("table.discards")}</figcaption>
      </figure>
      <figure class="tomb">
        <Piece
          anchor="tomb"
          label={say("table.tomb_label", { count: tomb.length })}
          {...(entombing ? play.piece("tomb") : { onClick: () => setLooking(true) })}
        >
          <span class="card emblem-card tomb-card">
            <Icon of="icon:egyptian-temple" />
          </span>
          <span class="pile-count sticker">{formatNumber(tomb.length)}</span>
        </Piece>
        <figcaption>{say("table.tomb")}</figcaption>
      </figure>
      {looking && (
        <Dialog title={say("table.tomb")} class="wide" stacked onClose={() => setLooking(false)}>
          <p>{say("table.tomb_rule")}</p>
          <h3>{say("table.tomb_label", { count: tomb.length })}</h3>
          <CardRow cards={tomb} />
          <h3>{say("table.discards_count", { count: discards.length })}</h3>
          <CardRow cards={discards} />
        </Dialog>
      )}
    </div>
  );
}
