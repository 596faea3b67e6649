"""A room's log of changes: decide, append, commit, and only then tell anyone."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import orjson

from app import clock
from app.errors import Refusal
from app.rooms.draft import Draft
from app.rooms.history import RecentEvents
from app.rooms.play import count_change
from app.rooms.room import Room
from app.rooms.rulebooks import Rulebooks
from app.rooms.state import RoomState, load_room_state
from app.storage.codec import unpack
from app.storage.store import Head, Packed, Store
from app.storage.writer import Row, Write
from games.core import AnyGame

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 50


class Ledger:
    """The room in memory is a cache of its last row, and is only read or changed under the lock.

    A draft changes it in place. If that is not committed, it is rebuilt from the row.
    """

    def __init__(
        self,
        room_id: int,
        code: str,
        store: Store,
        rulebooks: Rulebooks,
        on_change: Callable[[Room], None],
    ) -> None:
        self.id, self.code = room_id, code
        self.recent = RecentEvents()
        self.had_outage = False
        """A write has failed, so players may have been unable to move."""
        self._store, self._rulebooks, self._on_change = store, rulebooks, on_change
        self._lock = asyncio.Lock()
        self._room: Room | None = None
        self._head: Head | None = None
        self._in_doubt = False

    @asynccontextmanager
    async def reading(self, check_head: bool = False) -> AsyncIterator[Room]:
        async with self._lock:
            if check_head:
                await self._catch_up()
            yield await self._current()

    async def change(
        self,
        decide: Callable[[Draft], None],
        kind: str,
        actor: str | None = None,
        command_id: str | None = None,
    ) -> int:
        """Make one change and return its version. `decide` may be called more than once."""
        async with self._lock:
            for _ in range(MOST_ATTEMPTS):
                draft = Draft(await self._current(), clock.now(), {"type": kind}, actor, command_id)
                refusal = None
                try:
                    if await self._attempt(draft, decide):
                        return draft.room.version
                except Refusal as raised:
                    if raised.code in ("unavailable", "outcome_unknown"):
                        self.had_outage = True
                        raise
                    refusal = raised
                # Another node, or this command's first sending, may have got there before us.
                moved_on = await self._catch_up()
                if actor and command_id:
                    first = await self._store.version_of_command(self.id, actor, command_id)
                    if first is not None:
                        return first
                if refusal and not moved_on:
                    raise refusal
        raise Refusal("unavailable")

    def forget_next_room(self, deleted: list[int]) -> None:
        """An unstarted room expires sooner than the finished one that leads to it."""
        if self._room and self._room.state.next_room in deleted:
            self._room.next_code = None

    async def _attempt(self, draft: Draft, decide: Callable[[Draft], None]) -> bool:
        room = draft.room
        before = room.rules, dict(room.texts), room.next_code
        try:
            decide(draft)
            if draft.abandoned:
                return True
            count_change(draft)
            events = draft.stored_events()
            row = draft.row(events)
            self._in_doubt = True
            stored = await self._store.writer.commit(Write(row, draft.inserts))
            self._in_doubt = False
        except BaseException as failure:
            self._rebuild(*before)
            if isinstance(failure, Refusal) or not isinstance(failure, Exception):
                raise
            log.exception("A change to room %x failed", self.id)
            raise Refusal("room_failed") from None
        if stored:
            self._advance(room, row)
            self.recent.add(room.version, events)
            self._on_change(room)
        else:
            self._rebuild(*before)
        return stored

    def _advance(self, room: Room, row: Row) -> None:
        assert self._head
        room.version, room.game_version = row["version"], row["game_version"]
        room.changed_at = row["at"]
        game = row["game_state"] and Packed(row["codec"], row["game_state"])
        self._head = Head(
            room.version,
            room.changed_at,
            Packed(row["codec"], row["room_state"]),
            game or self._head.game_state,
            room.game_version,
        )

    def _rebuild(self, rules: AnyGame, texts: dict[str, str], next_code: str | None) -> None:
        assert self._head
        self._room = self._open(self._head, _room_state(self._head), rules)
        self._room.texts, self._room.next_code = texts, next_code

    def _open(self, head: Head, state: RoomState, rules: AnyGame) -> Room:
        packed = head.game_state
        game = packed and rules.load(unpack(packed.codec, packed.data))
        return Room(
            self.id, self.code, state, rules, game, head.version, head.game_version, head.at
        )

    async def _current(self) -> Room:
        if self._room is None or self._in_doubt:
            await self._catch_up()
        assert self._room
        return self._room

    async def _catch_up(self) -> bool:
        """Take up whatever the database has that the cache has not. Return whether it had any."""
        known = self._head.version if self._head else 0
        behind = not known or await self._store.last_version(self.id) != known
        if behind:
            try:
                self._on_change(await self._load(known))
            except Refusal:
                raise
            except Exception:
                log.exception("Room %x cannot be read", self.id)
                raise Refusal("room_failed") from None
        self._in_doubt = False
        return behind

    async def _load(self, known: int) -> Room:
        head = await self._store.head(self.id)
        if head is None:
            raise Refusal("room_expired")
        state = _room_state(head)
        room = self._open(head, state, await self._rulebooks.as_begun(state.game, state.components))
        room.texts = await self._store.texts([each.name for each in state.members] + state.texts)
        if state.next_room is not None:
            room.next_code = await self._store.code_of(state.next_room)
        after = max(known, head.version - RecentEvents.CHANGES)
        for version, events in await self._store.events(self.id, after, head.version):
            self.recent.add(version, orjson.loads(events))
        self._room, self._head = room, head
        return room


def _room_state(head: Head) -> RoomState:
    return load_room_state(unpack(head.room_state.codec, head.room_state.data))
