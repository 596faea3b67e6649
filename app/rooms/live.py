"""A room while it is in memory: what a request or a socket can do with it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from app.errors import Refusal
from app.limits import POLL_SECONDS
from app.rooms import absence, clocks, handlers
from app.rooms.audience import Audience
from app.rooms.caretaker import Caretaker
from app.rooms.commands import Command
from app.rooms.ledger import Ledger
from app.rooms.outbox import Outbox
from app.rooms.presence import Presence
from app.rooms.room import Room
from app.rooms.rulebooks import Rulebooks
from app.rooms.updates import Updates
from app.settings import Settings
from app.storage.store import Store


class LiveRoom:
    def __init__(
        self,
        room_id: int,
        code: str,
        store: Store,
        rulebooks: Rulebooks,
        settings: Settings,
        on_rest: Callable[["LiveRoom"], None],
    ) -> None:
        self.users = 0
        """The requests and sockets that hold this object."""
        self.ledger = Ledger(room_id, code, store, rulebooks, self._changed)
        self.door = asyncio.Lock()
        """Lets newcomers in one at a time, so that a repeated request finds its first result."""
        self.audience = Audience()
        self._presence = Presence(settings.away_seconds)
        self.caretaker = Caretaker(self.ledger, self._presence, partial(on_rest, self))
        self._rulebooks, self._keep_days = rulebooks, settings.keep_days

    @asynccontextmanager
    async def reading_as(self, member_id: str) -> AsyncIterator[Room]:
        async with self.ledger.reading() as room:
            if room.state.member(member_id):
                yield room
                return
        # They may have joined through another node.
        async with self.ledger.reading(check_head=True) as room:
            room.admit(member_id)
            yield room

    async def arrive(self, member_id: str) -> None:
        """Note a sign of life: it wakes a resting room, and brings back a member who was away."""
        async with self.reading_as(member_id) as room:
            self._presence.beat(member_id)
            if self.caretaker.awake and not room.admit(member_id).away:
                return
        if not self.caretaker.awake:
            async with self.ledger.reading(check_head=True):
                pass
            await self.ledger.change(clocks.wake, "wake")
        await self.ledger.change(partial(absence.mark, member_ids=[member_id], away=False), "back")
        async with self.ledger.reading() as room:
            self.caretaker.awake = True
            self.caretaker.plan(room)

    async def command(self, member_id: str, command: Command) -> int:
        try:
            await self.arrive(member_id)
        except Refusal as refusal:
            # Someone who has left may be resending the command with which they did.
            if refusal.status != 403:
                raise
        decide = partial(handlers.decide, command=command, rulebooks=self._rulebooks)
        return await self.ledger.change(decide, command.type, member_id, str(command.id))

    async def poll(
        self, member_id: str, after: int | None, gave_up: Callable[[], Awaitable[None]]
    ) -> bytes:
        """An update. If there is nothing newer than `after`, wait for news first."""
        await self.arrive(member_id)
        async with self.reading_as(member_id) as room:
            if after is None or after < room.version:
                return self._updates(room).for_member(member_id, after)
            ahead = after > room.version
        if not ahead:
            await self._wait_for_news(member_id, gave_up)
        async with self.ledger.reading(check_head=ahead) as room:
            room.admit(member_id)
            return self._updates(room).for_member(member_id, after)

    async def _wait_for_news(self, member_id: str, gave_up: Callable[[], Awaitable[None]]) -> None:
        with self._presence.connected(member_id):
            news: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            hung_up = asyncio.ensure_future(gave_up())
            self.audience.polls.add(news)
            try:
                await asyncio.wait(
                    [news, hung_up], timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED
                )
            finally:
                self.audience.polls.discard(news)
                hung_up.cancel()

    @asynccontextmanager
    async def subscription(self, member_id: str, after: int | None) -> AsyncIterator[Outbox]:
        """An outbox that holds an update now, and gets one for every change."""
        await self.arrive(member_id)
        outbox = Outbox(member_id)
        with self._presence.connected(member_id):
            async with self.ledger.reading(check_head=True) as room:
                room.admit(member_id)
                outbox.put(self._updates(room).for_member(member_id, after))
                outbox.seen = room.version
                self.audience.outboxes.add(outbox)
            try:
                yield outbox
            finally:
                self.audience.outboxes.discard(outbox)

    def _updates(self, room: Room) -> Updates:
        return Updates(room, self.ledger.recent, self._keep_days)

    def _changed(self, room: Room) -> None:
        if self.audience.outboxes:
            self.audience.publish(room, self._updates(room))
        self.audience.release_polls()
        self.caretaker.plan(room)
