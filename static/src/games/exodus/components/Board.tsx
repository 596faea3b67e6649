import { classes } from "../../../lib/classes";
import { useChoice } from "../../../table/choice";
import { TableLayout } from "../../../table/frame/TableLayout";
import { offersOf } from "../../../table/game";
import { CancelButton, MoveButton } from "../../../table/pieces/MoveButton";
import { leadFocusTo, useFocusReturn } from "../../../ui/focus";
import { say } from "../model/cards";
import { type ExodusTable, movesWith, type Places, whyNotNow, whyNotThere } from "../model/moves";
import { promptFor } from "../model/prompt";
import { Hand, type Held, isSame } from "./Hand";
import { Journey } from "./Journey";
import { Piles } from "./Piles";
import { Others } from "./Players";

export function Board({ table }: { table: ExodusTable }) {
  const extend = offersOf(table, "extend")[0]?.action;
  const [choice, choose] = useChoice<Held | "extension">((held) =>
    held === "extension" ? extend : movesWith(table, held.card).size,
  );
  const extending = choice === "extension";
  const chosen = extending ? null : choice;
  const card = chosen?.card ?? null;
  useFocusReturn(extending ? ".signpost" : null);

  const moves = movesWith(table, card);
  const places: Places = {
    open: (place) => moves.has(place),
    touch(place) {
      const action = moves.get(place);
      if (!action) return table.explain(whyNotThere(table, place, card));
      choose(null);
      table.act(action);
    },
  };

  function touchCard(held: Held) {
    if (movesWith(table, held.card).size === 0) return table.explain(whyNotNow(table));
    table.explain(null);
    if (isSame(held, chosen)) return choose(null);
    choose(held);
    leadFocusTo(".lane.glow", ".piles .glow");
  }

  function touchSignpost() {
    choose("extension");
    leadFocusTo(".prompt [data-anchor=extend]");
  }

  const actions = extend && (extending || table.view.window?.reason === "extension") && (
    <>
      <MoveButton label={say("prompt.go_on")} anchor="extend" onClick={() => table.act(extend)} />
      {extending && <CancelButton onClick={() => choose(null)} />}
    </>
  );
  return (
    <TableLayout
      prompt={extending ? say("prompt.extend") : promptFor(table, card)}
      actions={actions}
      own={
        table.seat !== null && (
          <Hand table={table} seat={table.seat} chosen={chosen} onTouch={touchCard} />
        )
      }
    >
      <div class={classes("wilderness", extend && "has-signpost")}>
        <Others table={table} />
        <Piles table={table} places={places} />
        <Journey table={table} places={places} onExtend={extend && touchSignpost} />
      </div>
    </TableLayout>
  );
}
