/** Boards as the `board` option spells them: rows joined by `/`, with a letter for each tile. */
import type { GameComponents, Terrain, TileView } from "../../../generated/ten-days";

const COLUMNS = 7;
const ROWS = 5;
export const TERRAINS: Terrain[] = ["ruins", "wasteland", "road"];
const LETTERS: Record<Terrain, string> = { ruins: "R", wasteland: "W", road: "=" };

export type Cell = Pick<TileView, "row" | "column">;
export type Plot = Cell & { terrain: Terrain };

export const sameCell = (a: Cell, b: Cell) => a.row === b.row && a.column === b.column;

export const areAdjacent = (a: Cell, b: Cell) =>
  Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;

export const sizeOf = (plots: Cell[]) => ({
  rows: Math.max(...plots.map(({ row }) => row)) + 1,
  columns: Math.max(...plots.map(({ column }) => column)) + 1,
});

/** Moved to the top left corner, since a pack's drawing may have an empty border. */
export function plotsOf(rows: string[]): Plot[] {
  const plots = rows.flatMap((letters, row) =>
    [...letters.toUpperCase()].flatMap((letter, column) =>
      TERRAINS.filter((terrain) => LETTERS[terrain] === letter).map((terrain) => ({
        row,
        column,
        terrain,
      })),
    ),
  );
  const top = Math.min(...plots.map(({ row }) => row));
  const left = Math.min(...plots.map(({ column }) => column));
  return plots.map((plot) => ({ ...plot, row: plot.row - top, column: plot.column - left }));
}

/** The tiles that a value of the option stands for. A random board has none yet. */
export function plotsChosen(value: string, { boards }: GameComponents): Plot[] {
  const named = Object.entries(boards).find(([name]) => name === value)?.[1];
  return plotsOf(named ?? (/^[RW=./]+$/.test(value) ? value.split("/") : []));
}

export const GRID: Cell[][] = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: COLUMNS }, (_, column) => ({ row, column })),
);

export function layoutOf(plots: Plot[]): string {
  const letterAt = (cell: Cell) => {
    const plot = plots.find((each) => sameCell(each, cell));
    return plot ? LETTERS[plot.terrain] : ".";
  };
  return GRID.map((cells) => cells.map(letterAt).join("")).join("/");
}

/** The tiles that are not joined to the largest group. */
export function cutOff(plots: Plot[]): Plot[] {
  let largest = new Set<Plot>();
  for (const start of plots) {
    const group = new Set([start]);
    for (const member of group) {
      for (const plot of plots) if (areAdjacent(plot, member)) group.add(plot);
    }
    if (group.size > largest.size) largest = group;
  }
  return plots.filter((plot) => !largest.has(plot));
}
