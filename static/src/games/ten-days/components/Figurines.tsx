import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent, GameView } from "../../../generated/ten-days";
import { classes } from "../../../lib/classes";
import { prefersCalm } from "../../../lib/preferences";
import { Avatar } from "../../../table/pieces/Avatar";
import { pure } from "../../../ui/pure";
import type { DaysTable } from "../model/controls";
import { sizeOf } from "../model/layout";
import { Figurine } from "./Figurine";

const STEP_MS = 200;
const LONGEST_WALK_MS = 480;
const ABREAST = 3;

/** A point of a tile, by shares of its width and height, as a place on the board. */
function spot({ tiles }: GameView, tile: number, across = 0.5, down = 0.98) {
  const { rows, columns } = sizeOf(tiles);
  const { row = 0, column = 0 } = tiles[tile] ?? {};
  return {
    left: `${((column + across) / columns) * 100}%`,
    top: `${((row + down) / rows) * 100}%`,
  };
}

/** Those who share a tile stand side by side, in two rows if need be. */
function standing(view: GameView, tile: number, place: number, crowd: number) {
  const behind = crowd > ABREAST ? Math.floor(crowd / 2) : 0;
  const [index, abreast] = place < behind ? [place, behind] : [place - behind, crowd - behind];
  const across = 0.5 + (index - (abreast - 1) / 2) * (crowd === 2 ? 0.42 : 0.33);
  return spot(view, tile, across, place < behind ? 0.66 : 1);
}

/** The tiles passed on the way from one to another, if the figurine walked there. */
function passed(table: DaysTable, seat: number, from: number, to: number): number[] {
  const walks = (table.events as GameEvent[]).filter((event) => event.kind === "moved");
  const path = walks.filter((walk) => walk.seat === seat).at(-1)?.path ?? [];
  return path[0] === from && path.at(-1) === to ? path.slice(1, -1) : [];
}

function Walker({ table, seat, tile }: { table: DaysTable; seat: number; tile: number }) {
  const { view } = table;
  const crowd = view.seats.flatMap((other, index) => (other.tile === tile ? [index] : []));
  const place = standing(view, tile, crowd.indexOf(seat), crowd.length);
  const element = useRef<HTMLSpanElement>(null);
  const before = useRef({ tile, place });

  useLayoutEffect(() => {
    const from = before.current;
    before.current = { tile, place };
    if (from.place === place || prefersCalm()) return;
    const way = passed(table, seat, from.tile, tile).map((each) => spot(view, each));
    const duration = Math.min(LONGEST_WALK_MS, STEP_MS * (way.length + 1));
    element.current?.animate([from.place, ...way, place], { duration, easing: "ease-in-out" });
  }, [place.left, place.top]);

  return (
    <span
      ref={element}
      class={classes("walker", view.turn === seat && table.waiting.length > 0 && "on-turn")}
      data-crowd={Math.min(crowd.length, ABREAST + 1)}
      style={place}
    >
      <Figurine seat={seat}>
        <Avatar seat={seat} />
      </Figurine>
    </span>
  );
}

/** Drawn over the tiles, whose labels say who stands on them. */
export const Figurines = pure(function Figurines({ table }: { table: DaysTable }) {
  return (
    <div class="walkers" aria-hidden="true">
      {table.view.seats.map(
        ({ tile }, seat) =>
          tile !== null && <Walker key={seat} table={table} seat={seat} tile={tile} />,
      )}
    </div>
  );
});
