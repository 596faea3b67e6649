import type { ComponentChildren } from "preact";
import type { Card, GameEvent } from "../../../generated/ten-days";
import { Pile } from "../../../table/pieces/Pile";
import { pure } from "../../../ui/pure";
import { effectOf, say, titleOf } from "../model/cards";
import type { DaysTable } from "../model/controls";
import { describe } from "../model/story";
import { CardBack, CardFace } from "./CardFace";

interface PlaceProps {
  pile: "deck" | "discards" | "out_of_game";
  count: number;
  top?: Card;
  children?: ComponentChildren;
}

function Place({ pile, count, top, children }: PlaceProps) {
  const facts = say(top ? "pile.label_top" : "pile.label", {
    count,
    card: top ? titleOf(top) : "",
  });
  return (
    <figure>
      <span role="img" aria-label={facts} title={facts} data-anchor={pile}>
        <Pile count={count}>{top ? <CardFace card={top} /> : children}</Pile>
      </span>
      <figcaption>{say(`pile.${pile}`)}</figcaption>
    </figure>
  );
}

export const Piles = pure(function Piles({ table: { view } }: { table: DaysTable }) {
  return (
    <div class="piles">
      <Place pile="deck" count={view.deck}>
        <CardBack />
      </Place>
      <Place pile="discards" count={view.discards.length} top={view.discards.at(-1)} />
      <Place pile="out_of_game" count={view.out_of_game.length} top={view.out_of_game.at(-1)} />
    </div>
  );
});

/** The card that was last played, and what it does, until a whole round has gone by. */
export const LastPlay = pure(function LastPlay({ table }: { table: DaysTable }) {
  const moments = (table.events as GameEvent[]).filter(
    (event) => event.kind === "played" || event.kind === "turn_began",
  );
  const play = moments
    .slice(-table.view.seats.length - 1)
    .filter((event) => event.kind === "played")
    .at(-1);
  return (
    <p class="last-play">
      {play && (
        <>
          <strong>{describe(play, table, table.view)?.text}</strong> {effectOf(play.card)}
        </>
      )}
    </p>
  );
});
