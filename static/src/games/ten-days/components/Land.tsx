import tick from "icon:check-mark";
import lens from "icon:magnifying-glass";
import boot from "icon:walking-boot";
import type { TileView } from "../../../generated/ten-days";
import { formatList } from "../../../i18n/words";
import { classes } from "../../../lib/classes";
import { Piece } from "../../../table/pieces/Piece";
import { Icon } from "../../../ui/Icon";
import { say } from "../model/cards";
import { sizeOf } from "../model/layout";
import type { DaysTable, Task } from "../model/task";
import { gridPlace } from "./BoardPicture";
import { Figurines } from "./Figurines";
import { TileFace, Tokens } from "./TileFace";

const SIGNS = { walk: boot, search: lens, picked: tick };

function labelOf({ view, name }: DaysTable, tile: TileView, index: number): string {
  const names = view.seats.flatMap((each, seat) => (each.tile === index ? [name(seat)] : []));
  const search = view.pending_search;
  const facts = [
    say("tile.label", {
      terrain: say(`terrain.${tile.terrain}`),
      row: tile.row + 1,
      column: tile.column + 1,
      count: tile.tokens,
    }),
    names.length > 0 && say("tile.here", { names: formatList(names), count: names.length }),
    search?.tile === index && say("tile.searching", { name: name(search.seat) }),
  ];
  return facts.filter(Boolean).join(" ");
}

export function Land({ table, task }: { table: DaysTable; task: Task }) {
  const { tiles, pending_search } = table.view;
  const { rows, columns } = sizeOf(tiles);
  return (
    <div class="land-frame" style={{ "--rows": rows, "--columns": columns }}>
      <div class={classes("land", task.tiles.size > 0 && "lit")}>
        {tiles.map((tile, index) => {
          const touch = task.tiles.get(index);
          const picked = task.picked?.includes(index);
          const searched = pending_search?.tile === index;
          const sign = picked ? "picked" : searched ? "search" : touch && task.sign;
          return (
            <div key={index} style={gridPlace(tile)}>
              <Piece
                class={classes("tile", searched && "searched")}
                label={labelOf(table, tile, index)}
                anchor={`tile-${index}`}
                glow={touch && !picked}
                chosen={picked}
                onClick={touch ?? (() => table.explain(task.refusal(index)))}
              >
                <TileFace plot={tile} among={tiles} />
                <Tokens count={tile.tokens} />
                {sign && <Icon of={SIGNS[sign]} class="sign" />}
              </Piece>
            </div>
          );
        })}
        <Figurines table={table} />
      </div>
    </div>
  );
}
