import { useChoice } from "../../../table/choice";
import { TableLayout } from "../../../table/frame/TableLayout";
import { CancelButton, MoveButton } from "../../../table/pieces/MoveButton";
import { leadFocusTo, useFocusReturn } from "../../../ui/focus";
import { say } from "../model/cards";
import { offered, type TenTable } from "../model/moves";
import { anchorOf, billFor, usePayment } from "../model/payment";
import { promptFor } from "../model/prompt";
import { Market } from "./Market";
import { OwnPlace, Rivals } from "./Players";
import { SpareCards } from "./SpareCards";
import { onStage, Stage } from "./Stage";
import { Till } from "./Till";

export function Board({ table }: { table: TenTable }) {
  const skip = offered(table, "skip_buy");
  const [chosen, choose] = useChoice<string>((card) => skip && billFor(table, card));
  const payment = usePayment(table, chosen);
  useFocusReturn(chosen && `.glow[data-anchor="stall-${chosen}"]`);

  function pickUp(card: string | null) {
    table.explain(null);
    choose(card === chosen ? null : card);
    if (card && card !== chosen) leadFocusTo(".prompt .primary");
  }

  const actions = (
    <>
      {payment && (
        <MoveButton
          label={say("prompt.confirm", { price: payment.terms.price })}
          tone="primary"
          anchor={anchorOf(payment)}
          onClick={payment.confirm}
        />
      )}
      {chosen && <CancelButton onClick={() => pickUp(null)} />}
      {skip && !chosen && (
        <MoveButton label={say("prompt.skip")} anchor="skip_buy" onClick={() => table.act(skip)} />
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
        <div class="centre" data-shows={payment ? "till" : onStage(table)}>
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
