import { useChoice } from "../../kit/choice";
import { classes } from "../../kit/classes";
import { leadFocusTo, useFocusReturn } from "../../kit/focus";
import { offersOf } from "../../kit/game";
import { CancelButton, MoveButton } from "../../kit/MoveButton";
import { TableLayout } from "../../kit/TableLayout";
import { say } from "./cards";
import { Hand, type Held, isSame } from "./Hand";
import { Journey } from "./Journey";
import { type ExodusTable, movesWith, type Places, whyNotNow, whyNotThere } from "./moves";
import { Piles } from "./Piles";
import { Others } from "./Players";
import { promptFor } from "./prompt";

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
