"""The reads of a room's earlier rows, a bounded number at a time."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, TypeAlias

from sqlalchemy import Column, Row, select

from app.storage.store import Store
from app.storage.tables import changes

PastRow: TypeAlias = Row[*tuple[Any, ...]]

ROWS_AT_ONCE = 500


async def commands(store: Store, room_id: int, up_to: int) -> AsyncIterator[Sequence[PastRow]]:
    """Every row's command, oldest first, and whether it `moved` the game."""
    row = changes.c
    query = (
        select(row.version, row.command, row.rules_version)
        .add_columns(row.game_state.is_not(None).label("moved"))
        .where(row.room_id == room_id, row.version <= up_to)
        .order_by(row.version)
    )
    for after in range(0, up_to, ROWS_AT_ONCE):
        yield await store.rows(query.where(row.version.between(after + 1, after + ROWS_AT_ONCE)))


async def rows_at(
    store: Store, room_id: int, versions: Sequence[int], *columns: Column[Any]
) -> Sequence[PastRow]:
    row = changes.c
    query = select(row.version, *columns).where(row.room_id == room_id, row.version.in_(versions))
    return await store.rows(query.order_by(row.version))
