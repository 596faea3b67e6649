import { useEffect } from "preact/hooks";
import { useChoice } from "../../kit/choice";
import { leadFocusTo, useFocusReturn } from "../../kit/focus";
import { TableLayout } from "../../kit/TableLayout";
import { t } from "../../lib/words";
import { say } from "./cards";
import { Market } from "./Market";
import { offered, type TenTable } from "./moves";
import { OwnPlace, Rivals } from "./Players";
import { anchorOf, usePayment } from "./payment";
import { promptFor } from "./prompt";
import { SpareCards } from "./SpareCards";
import { Stage } from "./Stage";
import { Till } from "./Till";

export function Board({ table }: { table: TenTable }) {
  const [choice, choose] = useChoice<string>();
  const payment = usePayment(table, choice);
  const skip = offered(table, "skip_buy");
  const chosen = skip && payment ? choice : null;
  // What can no longer be bought is put down, so that it is not found lifted a turn later.
  useEffect(() => {
    if (choice && !chosen) choose(null);
  });

  useFocusReturn(chosen && `.glow[data-anchor="stall-${chosen}"]`);

  function pickUp(card: string | null) {
    table.explain(null);
    choose(card === chosen ? null : card);
    if (card && card !== chosen) leadFocusTo(".prompt .primary");
  }

  const actions = (
    <>
      {payment && (
        <button
          type="button"
          class="button primary"
          data-anchor={anchorOf(payment)}
          onClick={payment.confirm}
        >
          {say("prompt.confirm", { price: payment.terms.price })}
        </button>
      )}
      {chosen && (
        <button type="button" class="button" onClick={() => pickUp(null)}>
          {t("common.cancel")}
        </button>
      )}
      {skip && !chosen && (
        <button type="button" class="button" data-anchor="skip_buy" onClick={() => table.act(skip)}>
          {say("prompt.skip")}
        </button>
      )}
    </>
  );
  return (
    <TableLayout
      prompt={promptFor(table, payment)}
      actions={actions}
      own={table.seat !== null && <OwnPlace table={table} seat={table.seat} chosen={chosen} />}
    >
      <div class="parlour">
        <Rivals table={table} />
        <div class="centre">
          {payment ? <Till table={table} payment={payment} /> : <Stage table={table} />}
        </div>
        {payment?.choosingCards ? (
          <SpareCards payment={payment} />
        ) : (
          <Market table={table} chosen={chosen} onChoose={pickUp} />
        )}
      </div>
    </TableLayout>
  );
}
