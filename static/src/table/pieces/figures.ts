import { type ComponentChild, render } from "preact";

/** Draws a rules page's pictures with the table's own pieces, into each `data-figure`. */
export function mountFigures(figures: Record<string, () => ComponentChild>): void {
  for (const place of document.querySelectorAll<HTMLElement>("[data-figure]")) {
    render(figures[place.dataset.figure ?? ""]?.(), place);
  }
}
