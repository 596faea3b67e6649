import { useEffect } from "preact/hooks";
import { useChoice } from "../../kit/choice";
import { leadFocusTo, useFocusReturn } from "../../kit/focus";
import { offersOf } from "../../kit/game";
import { TableLayout } from "../../kit/TableLayout";
import { t } from "../../lib/words";
import { say } from "./cards";
import { Hand, type Held, isSame } from "./Hand";
import { Journey } from "./Journey";
import { type ExodusTable, movesWith, type Places, whyNotNow, whyNotThere } from "./moves";
import { Piles } from "./Piles";
import { Others } from "./Players";
import { promptFor } from "./prompt";

export function Board({ table }: { table: ExodusTable }) {
  const [choice, choose] = useChoice<Held | "extension">();
  const extend = offersOf(table, "extend")[0]?.action;
  const extending = choice === "extension" && extend;
  const chosen =
    choice !== "extension" && choice && movesWith(table, choice.card).size ? choice : null;
  const card = chosen?.card ?? null;
  // What can no longer be played is put down, so that it is not found lifted a turn later.
  useEffect(() => {
    if (choice && !chosen && !extending) choose(null);
  });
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
      <button type="button" class="button" data-anchor="extend" onClick={() => table.act(extend)}>
        {say("prompt.go_on")}
      </button>
      {extending && (
        <button type="button" class="button" onClick={() => choose(null)}>
          {t("common.cancel")}
        </button>
      )}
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
      <div class="wilderness">
        <Others table={table} />
        <Piles table={table} places={places} />
        <Journey table={table} places={places} onExtend={extend && touchSignpost} />
      </div>
    </TableLayout>
  );
}
