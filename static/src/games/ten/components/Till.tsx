import type { ComponentChildren } from "preact";
import { formatNumber } from "../../../i18n/words";
import { classes } from "../../../lib/classes";
import { Piece } from "../../../table/pieces/Piece";
import { leadFocusTo } from "../../../ui/focus";
import { nameOf, say } from "../model/cards";
import type { TenTable } from "../model/moves";
import type { Payment } from "../model/payment";
import { CardBack, CardFace, Tile } from "./CardFace";
import { BustToken, Token } from "./Tokens";

/** More cards than this are shown as one heap: a phone's tray has no room for them. */
const MOST_LOOSE_CARDS = 2;

interface HeapProps {
  label: string;
  count: number;
  chosen?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

function Heap({ label, count, children, ...piece }: HeapProps) {
  return (
    <Piece class={classes("heap", count === 0 && "bare")} label={say(label, { count })} {...piece}>
      {children}
      <span class="heap-count">{formatNumber(count)}</span>
    </Piece>
  );
}

export function verdict({ short, points }: Pick<Payment, "short" | "points">): string {
  if (short > 0) return say("till.short", { count: short });
  if (points === null) return say("till.may_shorten");
  if (points === 0) return say("till.no_points");
  return say(points > 0 ? "till.gains" : "till.loses", { count: Math.abs(points) });
}

/** Two trays: what is paid and what is kept. Touching a thing moves it to the other. */
export function Till({ table, payment }: { table: TenTable; payment: Payment }) {
  const { card, mix, terms, short, choosingCards } = payment;
  const { payer, price } = terms;
  const move = (label: string, count: number, act: () => void) => ({
    label,
    count,
    onClick: count > 0 ? act : () => table.explain("none_there"),
  });
  function layOut() {
    payment.chooseCards(!choosingCards);
    leadFocusTo(".spare-cards .piece");
  }
  function takeBack(place: number) {
    payment.takeBack(place);
    leadFocusTo(".kept .heap:last-child");
  }
  return (
    <section class="till" aria-label={say("till.title", { card: nameOf(card) })}>
      <div class="ware">
        <span data-anchor="block" aria-hidden="true">
          <CardFace card={card} />
        </span>
        <strong class="price">{say("till.price", { price })}</strong>
      </div>
      <div class={classes("tray paid", short > 0 && "short")} data-anchor={`tray-${card}`}>
        <h3>{say("till.pay")}</h3>
        <Heap {...move("till.paid_tokens", mix.tokens, () => payment.takeBack("tokens"))}>
          <Token />
        </Heap>
        <Heap {...move("till.paid_bust", mix.bustTokens, () => payment.takeBack("bustTokens"))}>
          <BustToken />
        </Heap>
        {mix.cards.length > MOST_LOOSE_CARDS ? (
          <Heap {...move("till.paid_cards", mix.cards.length, layOut)}>
            <CardBack />
          </Heap>
        ) : (
          mix.cards.map((place) => (
            <Piece
              key={place}
              label={say("till.paid_card", { card: nameOf(payer.cards[place] ?? "") })}
              onClick={() => takeBack(place)}
            >
              <Tile card={payer.cards[place] ?? ""} />
            </Piece>
          ))
        )}
      </div>
      <div class="tray kept">
        <h3>{say("till.keep")}</h3>
        <Heap {...move("till.kept_tokens", payer.tokens - mix.tokens, () => payment.add("tokens"))}>
          <Token />
        </Heap>
        <Heap
          {...move("till.kept_bust", payer.bust_tokens - mix.bustTokens, () =>
            payment.add("bustTokens"),
          )}
        >
          <BustToken />
        </Heap>
        <Heap
          {...move("till.kept_cards", payer.cards.length - mix.cards.length, layOut)}
          chosen={choosingCards}
        >
          <CardBack />
        </Heap>
      </div>
      <p class="verdict" role="status">
        <strong>{verdict(payment)}</strong>{" "}
        {short < 0
          ? say("till.no_change", { count: -short })
          : say("till.help", { worth: terms.bustTokenWorth })}
      </p>
    </section>
  );
}
