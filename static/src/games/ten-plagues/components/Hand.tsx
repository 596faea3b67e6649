import exchange from "icon:card-exchange";
import check from "icon:check-mark";
import eye from "icon:semi-closed-eye";
import { useState } from "preact/hooks";
import type { Place } from "../../../generated/ten-plagues";
import { classes } from "../../../lib/classes";
import { recall, remember } from "../../../lib/memory";
import { Piece } from "../../../table/pieces/Piece";
import { Icon } from "../../../ui/Icon";
import { numberOf, say, titleOf } from "../model/cards";
import { type PlaguesTable, refuses, type Task } from "../model/tasks/task";
import { CardFace } from "./CardFace";
import { Player } from "./Players";

const BY_NUMBER = "ten-plagues.by-number";

interface Props {
  table: PlaguesTable;
  seat: number;
  task: Task;
  marked: Place | undefined;
}

export function Hand({ table, seat, task, marked }: Props) {
  const { hand, new_cards, seats, step } = table.view;
  const [byNumber, setByNumber] = useState(() => recall<boolean>(BY_NUMBER) ?? false);
  // The hand arrives in the order of the Plagues.
  const sorted = byNumber ? [...hand].sort((a, b) => numberOf(a) - numberOf(b)) : hand;
  // While cards are being laid, it is the lifted ones that count.
  const laying = table.awaited && step === "complete";
  const counting = laying ? [] : (marked?.progress?.towards ?? []);
  const glowing = hand.some((card) => task.card?.(card)?.glow);

  function sort() {
    remember(BY_NUMBER, !byNumber);
    setByNumber(!byNumber);
  }

  return (
    <div class="riverbank">
      <Player table={table} seat={seat} />
      <button type="button" class="button sort" onClick={sort}>
        <Icon of={exchange} />
        {say(byNumber ? "button.by_plague" : "button.by_number")}
      </button>
      <ul class={classes("hand", glowing && "has-glow")} data-anchor="hand">
        {sorted.map((card) => {
          const { tag, ...touch } = task.card?.(card) ?? refuses(table, task.whyNot);
          const note = tag ?? (new_cards.includes(card) && say("card.new"));
          const [counts, known] = [counting.includes(card), seats[seat]?.known.includes(card)];
          const facts = [note, counts && say("card.counts"), known && say("card.known")];
          return (
            <li key={card} class={classes(counts && "counts")} data-card={card}>
              <Piece
                label={[titleOf(card), ...facts].filter(Boolean).join(", ")}
                anchor={`hand-${card}`}
                {...touch}
              >
                <CardFace card={card} />
                {note && <span class="tag note">{note}</span>}
                {counts && <Icon of={check} class="badge counting" />}
                {known && <Icon of={eye} class="badge known" />}
              </Piece>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
