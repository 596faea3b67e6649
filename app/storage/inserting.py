"""Inserts the rows of many rooms in few statements, in the way that suits each database."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, groupby
from operator import itemgetter
from typing import Any, Literal

from sqlalchemy import Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from app.storage.news import CHANNEL
from app.storage.tables import changes, metadata

Row = dict[str, Any]
Appended = tuple[Row, int | None]
"""A row of `changes`, and the `at` of the one that it must follow."""
IfTaken = Literal["fail", "skip", "replace"]
Shape = tuple[int, IfTaken, tuple[str, ...]]
"""A table's place among the others, what is done if a key is taken, and the columns given."""

_PARENTS_FIRST = metadata.sorted_tables
_PLACES = {table: place for place, table in enumerate(_PARENTS_FIRST)}
_change_record = itemgetter(*changes.c.keys())

# An array of whole rows: asyncpg asks of each element of an array whether it is another array.
# They go by position, so a column that a migration adds must come last in `tables.changes` too.
# A row is packed against the one before it, which a failover may have lost: then it loses too.
_COLUMNS = ", ".join(changes.c.keys())
APPEND_SQL = f"""
    WITH appended AS (
        INSERT INTO changes
        SELECT {_COLUMNS} FROM unnest($2::changes[], $3::bigint[]) AS new({_COLUMNS}, follows)
        WHERE follows IS NULL OR follows = (
            SELECT at FROM changes WHERE room_id = new.room_id AND version = new.version - 1
        )
        ON CONFLICT DO NOTHING RETURNING room_id
    )
    SELECT
        ARRAY(SELECT room_id FROM appended),
        (SELECT count(pg_notify('{CHANNEL}', payload)) FROM unnest($1::text[]) AS payload)
"""


@dataclass(frozen=True, slots=True)
class Insert:
    table: Table
    row: Row
    if_absent: bool = False
    replacing: bool = False
    """It takes the place of a row with its key. No other write of the batch may have that key."""

    @property
    def shape(self) -> Shape:
        if_taken: IfTaken = "replace" if self.replacing else "skip" if self.if_absent else "fail"
        return _PLACES[self.table], if_taken, tuple(self.row)


def _by_shape(inserts: Sequence[Insert]) -> dict[Shape, list[Row]]:
    ordered = sorted(inserts, key=lambda insert: insert.shape)
    groups = groupby(ordered, key=lambda insert: insert.shape)
    return {shape: [insert.row for insert in group] for shape, group in groups}


class SqliteInserter:
    # A row count cannot say who won: drivers do not report it for many rows at once.
    _append = sqlite.insert(changes).on_conflict_do_nothing().returning(changes.c.room_id)

    async def append(
        self, connection: AsyncConnection, appended: list[Appended], _: list[str]
    ) -> set[int]:
        """Add rows to `changes`, and return the rooms whose key was free."""
        rows = [row for row, _ in appended]
        return set(await connection.scalars(self._append, rows)) if rows else set()

    async def insert(self, connection: AsyncConnection, inserts: Sequence[Insert]) -> None:
        for (place, if_taken, names), rows in _by_shape(inserts).items():
            statement = sqlite.insert(_PARENTS_FIRST[place])
            if if_taken == "skip":
                statement = statement.on_conflict_do_nothing()
            elif if_taken == "replace":
                new = {name: statement.excluded[name] for name in names}
                statement = statement.on_conflict_do_update(statement.table.primary_key, set_=new)
            await connection.execute(statement, rows)


class PostgresInserter:
    """It sends an array for each column, so one prepared statement serves any number of rows."""

    async def append(
        self, connection: AsyncConnection, rows: list[Appended], news: list[str]
    ) -> set[int]:
        """Postgres delivers the news when the transaction commits, and never if it does not."""
        if not rows and not news:
            return set()
        result = await connection.exec_driver_sql(APPEND_SQL, append_arguments(rows, news))
        return set(result.scalar_one())

    async def insert(self, connection: AsyncConnection, inserts: Sequence[Insert]) -> None:
        """One statement for all tables. Foreign keys are checked at its end."""
        groups = _by_shape(inserts)
        arrays = [array for shape, rows in groups.items() for array in _arrays(shape[2], rows)]
        await connection.exec_driver_sql(_inserts_sql(tuple(groups)), tuple(arrays))


def append_arguments(rows: list[Appended], news: list[str]) -> tuple[list[Any], ...]:
    return news, [_change_record(row) for row, _ in rows], [follows for _, follows in rows]


def _arrays(names: Sequence[str], rows: list[Row]) -> list[list[Any]]:
    return [[row[name] for row in rows] for name in names]


@lru_cache(maxsize=256)
def _inserts_sql(shapes: tuple[Shape, ...]) -> str:
    numbers = count(1)
    steps = (f"step{n} AS ({_insert_sql(shape, numbers)})" for n, shape in enumerate(shapes))
    return f"WITH {', '.join(steps)} SELECT"


def _insert_sql(shape: Shape, numbers: Iterator[int]) -> str:
    place, if_taken, names = shape
    table, dialect = _PARENTS_FIRST[place], postgresql.dialect()  # type: ignore[no-untyped-call]
    arrays = ", ".join(f"${next(numbers)}::{table.c[n].type.compile(dialect)}[]" for n in names)
    sql = f"INSERT INTO {table.name} ({', '.join(names)}) SELECT * FROM unnest({arrays})"
    if if_taken == "replace":
        key = ", ".join(column.name for column in table.primary_key)
        new = ", ".join(f"{name} = excluded.{name}" for name in names)
        return f"{sql} ON CONFLICT ({key}) DO UPDATE SET {new}"
    return f"{sql} ON CONFLICT DO NOTHING" if if_taken == "skip" else sql
