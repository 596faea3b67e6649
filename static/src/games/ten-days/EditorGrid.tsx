import hazard from "icon:hazard-sign";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../../kit/Icon";
import { say } from "./cards";
import { type Cell, GRID, type Plot, sameCell } from "./layout";
import { TileFace } from "./TileFace";

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const CELLS = GRID.flat();

interface Props {
  plots: Plot[];
  stranded: Plot[];
  onTouch: (cell: Cell) => void;
}

/** One stop for the Tab key; the arrow keys move within it. */
export function EditorGrid({ plots, stranded, onTouch }: Props) {
  const [current, setCurrent] = useState(0);
  const grid = useRef<HTMLDivElement>(null);

  function followArrow(event: KeyboardEvent, { row, column }: Cell) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const to = { row: row + step[0], column: column + step[1] };
    grid.current
      ?.querySelectorAll("button")
      [CELLS.findIndex((cell) => sameCell(cell, to))]?.focus();
  }

  return (
    <div ref={grid} class="editor-grid">
      {CELLS.map((cell, index) => {
        const plot = plots.find((each) => sameCell(each, cell));
        const alone = plot && stranded.includes(plot);
        return (
          <button
            key={index}
            type="button"
            tabIndex={index === current ? 0 : -1}
            aria-label={say(alone ? "editor.cell_cut_off" : "editor.cell", {
              row: cell.row + 1,
              column: cell.column + 1,
              terrain: say(plot ? `terrain.${plot.terrain}` : "editor.gap"),
            })}
            onFocus={() => setCurrent(index)}
            onKeyDown={(event) => followArrow(event, cell)}
            onClick={() => onTouch(cell)}
          >
            {plot && <TileFace plot={plot} among={plots} />}
            {alone && <Icon of={hazard} class="sign" />}
          </button>
        );
      })}
    </div>
  );
}
