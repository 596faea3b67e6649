import type { ComponentProps } from "preact";
import { DataTable } from "../../../ui/DataTable";

/** A table that may be wider than a phone. */
export function Sheet(table: ComponentProps<typeof DataTable> & { title: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="sheet marks" tabIndex={0} aria-label={table.title}>
      <DataTable {...table} />
    </section>
  );
}
