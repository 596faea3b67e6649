"""The one place that commits. It writes all rooms' pending changes together."""

import asyncio
import logging
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DataError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.errors import Refusal
from app.storage import tables
from app.storage.database import FAILURES, describe

log = logging.getLogger(__name__)

Row = dict[str, Any]
LARGEST_BATCH = 500


@dataclass(frozen=True, slots=True)
class Insert:
    table: Table
    row: Row
    if_absent: bool = False


@dataclass(slots=True)
class Write:
    """A row of `changes`, and the rows that stand or fall with it. At most one a room."""

    change: Row | None = None
    inserts: list[Insert] = field(default_factory=list)


Pending = tuple[Write, asyncio.Future[bool]]


class _CommitInDoubt(Exception):
    pass


class Writer:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._insert = postgresql.insert if engine.dialect.name == "postgresql" else sqlite.insert
        # A row count cannot say who won: drivers do not report it for many rows at once.
        self._append = (
            self._insert(tables.changes)
            .on_conflict_do_nothing()
            .returning(tables.changes.c.room_id)
        )
        self._queue: list[Pending] = []
        self._task: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> bool:
        """True once it is durable; False if a key was taken or the room is gone.

        Raises a Refusal: `unavailable` if nothing was stored, `outcome_unknown` if it may be.
        """
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue.append((write, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return await done

    async def close(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue[:LARGEST_BATCH], self._queue[LARGEST_BATCH:]
            # Two nodes that take the same keys in different orders would deadlock.
            batch.sort(key=lambda pending: (pending[0].change or {}).get("room_id", -1))
            try:
                await self._store(batch)
            except Exception:
                await self._store_one_by_one(batch)

    async def _store_one_by_one(self, batch: list[Pending]) -> None:
        """One bad row fails its whole batch, and a dropped connection fails one attempt."""
        for index, pending in enumerate(batch):
            try:
                await self._store([pending])
            except IntegrityError:
                _settle([pending], False)
            except Exception as failure:
                log.warning("A change was not stored: %s", describe(failure))
                database_is_down = isinstance(failure, FAILURES) and not _is_about_data(failure)
                _settle(batch[index:] if database_is_down else [pending], "unavailable")
                if database_is_down:
                    return

    async def _store(self, batch: list[Pending]) -> None:
        try:
            won = await self._transact([write for write, _ in batch])
        except _CommitInDoubt as doubt:
            log.warning("A commit may or may not have happened: %s", doubt)
            _settle(batch, "outcome_unknown")
        else:
            for pending, stored in zip(batch, won, strict=True):
                _settle([pending], stored)

    async def _transact(self, writes: list[Write]) -> list[bool]:
        committing = False
        try:
            async with self._engine.connect() as connection:
                won = await self._execute(connection, writes)
                committing = True
                await connection.commit()
        except Exception as failure:
            if committing:
                raise _CommitInDoubt(describe(failure)) from None
            raise
        return won

    async def _execute(self, connection: AsyncConnection, writes: list[Write]) -> list[bool]:
        appended: set[int] = set()
        if rows := [write.change for write in writes if write.change]:
            appended.update(await connection.scalars(self._append, rows))
        won = [not write.change or write.change["room_id"] in appended for write in writes]
        for write, stored in zip(writes, won, strict=True):
            for insert in write.inserts if stored else ():
                statement = self._insert(insert.table)
                if insert.if_absent:
                    statement = statement.on_conflict_do_nothing()
                await connection.execute(statement, insert.row)
        return won


def _is_about_data(failure: BaseException) -> bool:
    # asyncpg's errors keep only their SQLSTATE. Class 22 is "data exception".
    sqlstate = getattr(getattr(failure, "orig", None), "sqlstate", None) or ""
    return isinstance(failure, DataError) or sqlstate.startswith("22")


def _settle(batch: list[Pending], outcome: bool | str) -> None:
    for _, done in batch:
        if done.done():
            continue
        if isinstance(outcome, str):
            done.set_exception(Refusal(outcome))
        else:
            done.set_result(outcome)
