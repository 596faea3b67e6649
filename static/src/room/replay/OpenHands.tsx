import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatList, t } from "../../i18n/words";
import { Avatar } from "../../table/pieces/Avatar";
import { Piece } from "../../table/pieces/Piece";
import { Dialog } from "../../ui/Dialog";
import { type Player, type Shown, usePlayer } from "./player";

type Hand = { title: string; face: ComponentChildren }[];

/** Equal cards are stacked, so that a big hand still fits. */
function Cards({ hand }: { hand: Hand }) {
  const stacks = [...new Map(hand.map((card) => [card.title, card])).values()];
  return (
    <span class="open-cards strip" style={{ "--stacks": stacks.length }}>
      {stacks.map(({ title, face }) => {
        const count = hand.filter((card) => card.title === title).length;
        return (
          <span key={title} class="open-card" title={title}>
            {face}
            {count > 1 && <span class="tag sticker">{t("replay.hands.copies", { count })}</span>}
          </span>
        );
      })}
      {hand.length === 0 && <span class="no-cards">{t("replay.hands.none")}</span>}
    </span>
  );
}

/** Every seat's hand, from that seat's own view. Null for a game that has no hands. */
export function handsOf({ table }: Player, { moment }: Shown): Hand[] | null {
  const { hand: handIn } = table.gameTable;
  if (!handIn) return null;
  return moment?.hands?.map((own) => handIn({ ...Object(moment.view), ...own })) ?? [];
}

export function handInWords(name: string, hand: Hand): string {
  const cards = formatList(hand.map(({ title }) => title)) || t("replay.hands.none");
  return t("replay.hands.label", { name, cards });
}

/** Touching one shows it at full size. */
export function OpenHands() {
  const [player, shown] = usePlayer();
  const [studied, study] = useState<number | null>(null);
  const hands = handsOf(player, shown);
  if (!hands) return <p class="no-hands">{t("replay.hands.never")}</p>;
  const { name } = player.table.people;
  return (
    <section class="open-hands" aria-label={t("replay.hands")} data-seats={hands.length}>
      {hands.map((hand, seat) => {
        const label = handInWords(name(seat), hand);
        return (
          <Piece key={seat} label={label} class="open-hand" onClick={() => study(seat)}>
            <span class="holder centred">
              <Avatar seat={seat} />
              <span class="clipped">{name(seat)}</span>
            </span>
            <Cards hand={hand} />
          </Piece>
        );
      })}
      {studied !== null && (
        <Dialog
          title={t("replay.hands.of", { name: name(studied) })}
          class="wide studied-hand"
          onClose={() => study(null)}
        >
          <Cards hand={hands[studied] ?? []} />
        </Dialog>
      )}
    </section>
  );
}
