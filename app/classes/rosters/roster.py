"""What is read, and what comes of it."""

from dataclasses import dataclass

from app.base.errors import Refusal
from app.base.limits import ROSTER_COLUMNS, ROSTER_ROWS


@dataclass(frozen=True)
class Roster:
    names: list[str]
    """As "First Last", in the file's order."""
    dropped_columns: int
    skipped: list[int]
    """The rows, counted from 1, that are not empty and are neither a pupil nor the headings."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell.strip()]


def bad_roster(cause: str, **values: object) -> Refusal:
    """The values are numbers or our own words: a message never quotes the file."""
    return Refusal("bad_roster", f"roster.{cause}", **values)


def too_many_cells() -> Refusal:
    return bad_roster("too_many_cells", rows=ROSTER_ROWS, columns=ROSTER_COLUMNS)


def keep_row(rows: list[Row], row: Row) -> None:
    """Add a row unless it is empty, within the limits."""
    if filled := row.filled():
        if len(rows) >= ROSTER_ROWS or filled[-1] >= ROSTER_COLUMNS:
            raise too_many_cells()
        rows.append(Row(row.number, row.cells[:ROSTER_COLUMNS]))
