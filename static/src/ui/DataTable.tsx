import type { ComponentChild } from "preact";

export function TableHead({ of }: { of: ComponentChild[] }) {
  return (
    <thead>
      <tr>
        {of.map((cell, column) => (
          <th key={column} scope="col">
            {cell}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface Props {
  head: ComponentChild[];
  /** The first cell of each is its heading. */
  rows: ComponentChild[][];
  title?: string;
}

export function DataTable({ head, rows, title }: Props) {
  return (
    <table aria-label={title}>
      <TableHead of={head} />
      <tbody>
        {rows.map(([first, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
