"""The last stored state of many rooms or classes. Reading it wakes nothing, and opens no game."""

import logging
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Column, func, select

from app.classes.state import ClassState, load_class_state
from app.rooms.state import RoomState, load_room_state
from app.storage.codec import unpack
from app.storage.store import CLASSES, IDS_AT_ONCE, ROOMS, LogTable, Store
from app.storage.tables import changes, class_changes, codes

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Stored(Generic[T]):
    id: int
    code: str
    """One of its codes. A class's state says which is the newest."""
    created_at: int
    changed_at: int
    state: T | None
    """None if it cannot be read."""


async def room_heads(store: Store, ids: Collection[int]) -> dict[int, Stored[RoomState]]:
    return await _heads(store, ROOMS, changes.c.room_state, load_room_state, ids)


async def class_heads(store: Store, ids: Collection[int]) -> dict[int, Stored[ClassState]]:
    return await _heads(store, CLASSES, class_changes.c.class_state, load_class_state, ids)


def in_chunks(values: Collection[T]) -> Iterator[list[T]]:
    listed = list(values)
    for start in range(0, len(listed), IDS_AT_ONCE):
        yield listed[start : start + IDS_AT_ONCE]


async def _heads(
    store: Store,
    kept: LogTable,
    column: Column[Any],
    load: Callable[[Any], T],
    ids: Collection[int],
) -> dict[int, Stored[T]]:
    """What has been deleted is left out."""
    owners, table = kept.owners.c, kept.table.c
    code = select(func.min(codes.c.code)).where(codes.c.target == owners.id)
    query = select(
        owners.id, code.scalar_subquery(), owners.created_at, table.at, table.codec, column
    ).join_from(kept.owners, kept.table, (kept.key == owners.id) & (table.version == kept.newest))
    found = {}
    for chunk in in_chunks(ids):
        for row in await store.rows(query.where(owners.id.in_(chunk), kept.is_kept)):
            id_, a_code, created_at, changed_at, codec, packed = row
            try:
                state = load(unpack(codec, packed))
            except Exception:
                log.debug("The %s %x cannot be read", kept.kind, id_, exc_info=True)
                state = None
            found[id_] = Stored(id_, a_code, created_at, changed_at, state)
    return found
