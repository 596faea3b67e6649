"""What rooms and classes ask of the database."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, ColumnElement, Executable, Row, Table, select
from sqlalchemy.ext.asyncio import AsyncEngine

from app.storage import queries
from app.storage.database import read
from app.storage.retention import Retention
from app.storage.tables import (
    changes,
    class_changes,
    classes,
    components,
    database_facts,
    rooms,
)
from app.storage.writer import Writer

# Well under the number of parameters that either database takes.
IDS_AT_ONCE = 5000


@dataclass(frozen=True, slots=True)
class LogTable:
    """Where one kind of thing keeps its changes."""

    kind: str
    owners: Table
    table: Table
    key: Column[Any]

    @property
    def is_kept(self) -> ColumnElement[bool]:
        """What has been deleted keeps some rows for a while, which nothing may open."""
        return self.owners.c.deleted_at.is_(None)

    @property
    def is_deleted(self) -> ColumnElement[bool]:
        return self.owners.c.deleted_at.is_not(None)


ROOMS = LogTable("room", rooms, changes, changes.c.room_id)
CLASSES = LogTable("class", classes, class_changes, class_changes.c.class_id)


@dataclass(frozen=True, slots=True)
class Alias:
    """What a code names."""

    code: str
    kind: str
    target: int
    retired: bool
    organiser: int | None
    """The id of the class that runs a room."""


class Store:
    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine
        self.writer = Writer(engine)
        self.retention = Retention()
        """As of this node's last sweep."""
        self.invite_key = ""
        """Read when the node starts."""
        self.has_deleted = asyncio.Event()
        # Each read is one statement. A transaction around it would cost two more round trips.
        shared = engine.dialect.name == "postgresql"
        self._reader = engine.execution_options(isolation_level="AUTOCOMMIT") if shared else engine

    async def close(self) -> None:
        await self.writer.close()
        await self.engine.dispose()

    async def ping(self) -> None:
        await self._value(select(1))

    async def fact(self, name: str) -> str:
        value: str = await self._value(select(database_facts.c.value).filter_by(name=name))
        return value

    async def find_code(self, code: str) -> Alias | None:
        found = await self.rows(queries.ALIAS, code=code)
        if not found:
            return None
        row = found[0]
        return Alias(code, row.kind, row.target, row.retired_at is not None, row.class_id)

    async def belongs(self, member_id: str, code: str) -> bool:
        """Whether a member has been in the room or class of a code, or in that room's class."""
        return bool(await self.rows(queries.BELONGS, member=member_id, code=code))

    async def find_secret(self, fingerprint: str) -> tuple[str, int | None] | None:
        """The member that a secret stands for and, for a key, the room that it got them into."""
        found = await self.rows(queries.SECRET, hash=fingerprint)
        return (found[0].member_id, found[0].room_id) if found else None

    async def last_version(self, log: LogTable, id_: int) -> int | None:
        version: int | None = await self._value(queries.last_version(log.owners, log.key), id=id_)
        return version

    async def last_versions(self, log: LogTable, ids: Sequence[int]) -> dict[int, int]:
        """What has been deleted is left out."""
        query = queries.last_versions(log.owners, log.key, self.engine.dialect.name)
        versions = {}
        for start in range(0, len(ids), IDS_AT_ONCE):
            found = await self.rows(query, ids=ids[start : start + IDS_AT_ONCE])
            versions.update({row[0]: row[1] for row in found})
        return versions

    async def version_of_command(
        self, log: LogTable, id_: int, actor: str, command_id: str
    ) -> int | None:
        query = queries.version_of_command(log.key)
        version: int | None = await self._value(query, id=id_, actor=actor, command_id=command_id)
        return version

    async def texts(self, references: Sequence[str]) -> dict[str, str]:
        return {row.id: row.text for row in await self.rows(queries.TEXTS, ids=references)}

    async def components(self, content_hash: str) -> bytes:
        body: bytes = await self._value(select(components.c.body).filter_by(hash=content_hash))
        return body

    async def rows(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return await read(self._reader, query, values)

    async def _value(self, query: Executable, **values: object) -> Any:
        rows = await self.rows(query, **values)
        return rows[0][0] if rows else None
