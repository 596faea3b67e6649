import temple from "icon:egyptian-temple";
import { useState } from "preact/hooks";
import { formatNumber } from "../../../i18n/words";
import { Piece } from "../../../table/pieces/Piece";
import { Pile } from "../../../table/pieces/Pile";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { say, titleOf } from "../model/cards";
import { type PlaguesTable, refuses, type Task } from "../model/tasks/task";
import { CardBack, CardFace, CardRow } from "./CardFace";

export function Piles({ table, task }: { table: PlaguesTable; task: Task }) {
  const { deck, discards, tomb, exodus } = table.view;
  const [looking, setLooking] = useState(false);
  const top = discards.at(-1);
  const refusal = refuses(table, task.whyNot);
  return (
    <div class="piles">
      <figure class="deck">
        <Piece
          anchor="deck"
          label={say("table.deck_label", { count: deck })}
          {...(task.pile?.("deck") ?? refusal)}
        >
          <Pile count={deck}>
            <CardBack />
          </Pile>
        </Piece>
        <figcaption>{say(exodus ? "table.last_deck" : "table.deck")}</figcaption>
      </figure>
      <figure class="discards">
        <Piece
          anchor="discards"
          label={say("table.discards_label", { card: top ? titleOf(top) : say("table.empty") })}
          {...(task.pile?.("discards") ?? refusal)}
        >
          <Pile count={discards.length}>{top && <CardFace card={top} />}</Pile>
        </Piece>
        <figcaption>{say("table.discards")}</figcaption>
      </figure>
      <figure class="tomb">
        <Piece
          anchor="tomb"
          label={say("table.tomb_label", { count: tomb.length })}
          {...(task.pile?.("tomb") ?? { onClick: () => setLooking(true) })}
        >
          <span class="card emblem-card tomb-card">
            <Icon of={temple} />
          </span>
          <span class="pile-count">{formatNumber(tomb.length)}</span>
        </Piece>
        <figcaption>{say("table.tomb")}</figcaption>
      </figure>
      {looking && (
        <Dialog title={say("table.tomb")} class="wide" onClose={() => setLooking(false)}>
          <div class="stack">
            <p>{say("table.tomb_rule")}</p>
            <h3>{say("table.tomb_label", { count: tomb.length })}</h3>
            <CardRow cards={tomb} />
            <h3>{say("table.discards_count", { count: discards.length })}</h3>
            <CardRow cards={discards} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
