"""A log of changes: decide, append, commit, and only then tell anyone."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import ClassVar, Generic, TypeVar

from app.base.errors import Refusal
from app.storage.store import LogTable, Store
from app.sync.subject import Subject
from app.sync.weakly import weakly

log = logging.getLogger(__name__)

SubjectT = TypeVar("SubjectT", bound=Subject)
ChangeT = TypeVar("ChangeT")

MOST_ATTEMPTS = 50


class ChangeLog(ABC, Generic[SubjectT, ChangeT]):
    """The subject in memory is a cache of the log's last row. Any node may append to the log."""

    stored_in: ClassVar[LogTable]

    def __init__(self, id_: int, store: Store, on_change: Callable[[SubjectT], None]) -> None:
        self.id = id_
        self.had_outage = False
        """A write has failed, so players may have been unable to move."""
        self._store, self._on_change = store, weakly(on_change)
        self._lock = asyncio.Lock()
        self._subject: SubjectT | None = None
        self._in_doubt = False

    @property
    def version(self) -> int:
        """The last version that this node knows to be committed."""
        return self._subject.version if self._subject else 0

    @property
    def settled(self) -> SubjectT | None:
        """The subject, if no change is under way. Look at it before awaiting anything."""
        return None if self._lock.locked() or self._in_doubt else self._subject

    @asynccontextmanager
    async def reading(self, check_head: bool = False) -> AsyncIterator[SubjectT]:
        async with self._lock:
            if check_head:
                await self._catch_up()
            yield await self._current()

    def doubt(self) -> None:
        """Check the stored head before the cache is next used."""
        self._in_doubt = True

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def change(
        self,
        decide: Callable[[ChangeT], None],
        kind: str,
        actor: str | None = None,
        command_id: str | None = None,
    ) -> int:
        """Make one change and return its version. `decide` may be called more than once."""
        async with self._lock:
            for _ in range(MOST_ATTEMPTS):
                change = self._begin(await self._current(), kind, actor, command_id)
                refusal = None
                try:
                    if await self._attempt(change, decide):
                        return self.version
                except Refusal as raised:
                    if raised.code in ("unavailable", "outcome_unknown"):
                        self.had_outage = True
                        raise
                    refusal = raised
                except Exception:
                    log.exception("A change to %s %x failed", self.stored_in.kind, self.id)
                    refusal = Refusal("room_failed")
                # Another node, or this command's first sending, may have got there before us.
                moved_on = await self._catch_up()
                if actor and command_id and (first := await self.version_of(actor, command_id)):
                    return first
                if refusal and not moved_on:
                    raise refusal
        raise Refusal("unavailable")

    async def version_of(self, actor: str, command_id: str) -> int | None:
        """The version that a command made, if it was accepted."""
        return await self._store.version_of_command(self.stored_in, self.id, actor, command_id)

    async def _current(self) -> SubjectT:
        if self._subject is None or self._in_doubt:
            await self._catch_up()
        assert self._subject
        return self._subject

    async def _catch_up(self) -> bool:
        """Take up whatever the database has that the cache has not. Return whether it had any."""
        known = self.version
        behind = not known or await self._store.last_version(self.stored_in, self.id) != known
        if behind:
            try:
                self._subject = await self._load(known)
                self._on_change(self._subject)
            except Refusal:
                raise
            except Exception:
                log.exception("The %s %x cannot be read", self.stored_in.kind, self.id)
                raise Refusal("room_failed") from None
        self._in_doubt = False
        return behind

    @abstractmethod
    def _begin(
        self, subject: SubjectT, kind: str, actor: str | None, command_id: str | None
    ) -> ChangeT: ...

    @abstractmethod
    async def _attempt(self, change: ChangeT, decide: Callable[[ChangeT], None]) -> bool:
        """Decide and commit. False if another node took the version; then nothing has changed."""

    @abstractmethod
    async def _load(self, known: int) -> SubjectT:
        """The stored head. `known` is the version that was in memory, or 0."""
