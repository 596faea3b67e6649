"""A room while it is in memory."""

from collections.abc import Callable, Collection
from functools import partial

from app.base.errors import Refusal
from app.base.settings import Settings
from app.bots.pool import BotPool
from app.library.games import Library
from app.rooms.commands import ROOM_COMMAND, carry_out
from app.rooms.live import broken, hints
from app.rooms.live.timers import RoomTimers
from app.rooms.live.updates import Updates
from app.rooms.repository import RoomRepository, read_last_move
from app.rooms.room import Room
from app.rooms.rules import absence, clocks
from app.rooms.rules.change import Change
from app.rooms.rules.play import Finish
from app.rooms.rules.undo import Undo
from app.rooms.schemas import Hint
from app.storage.store import Alias, Store
from app.sync.commands import Command
from app.sync.live import Live
from app.sync.log import ChangeLog


class LiveRoom(Live[Room, Change]):
    commands = ROOM_COMMAND

    def __init__(
        self,
        alias: Alias,
        store: Store,
        library: Library,
        pool: BotPool,
        settings: Settings,
        on_rest: Callable[["LiveRoom"], None],
    ) -> None:
        super().__init__(settings.away_seconds, on_rest)
        self.code = alias.code
        self.repository = RoomRepository(alias.target, alias.code, store, library)
        self.log = ChangeLog(self.repository, store, self._changed)
        self.timers = RoomTimers(self.log, self.presence, pool, self._rested)
        self._alias, self._store, self._adviser = alias, store, hints.Adviser(pool)
        self._library = library

    def forget_next_room(self, deleted: Collection[int]) -> None:
        """An unstarted room expires sooner than the finished one that leads to it."""
        if (room := self.log.cached) and room.state.next_room in deleted:
            room.next_code = room.info = None

    def require_own_door(self) -> None:
        """For joining, and for links to a seat."""

    async def arrive(self, member_id: str) -> None:
        if (room := self.log.settled) and self._is_here(room, member_id):
            return
        async with self.reading_as(member_id, check_head=not self.timers.awake) as room:
            if self._is_here(room, member_id):
                return
        self.presence.beat(member_id)
        if not self.timers.awake:
            await self.log.change(self._wake, "wake")
        await self.log.change(partial(absence.mark, member_ids=[member_id], away=False), "back")
        async with self.log.reading() as room:
            self.timers.awake = True
            self.timers.plan(room)

    def _wake(self, change: Change) -> None:
        """It has not rested if another node keeps its clocks. One that is overdue has no keeper."""
        attended = self.presence.is_attended_elsewhere(change.now)
        if attended and not clocks.is_overdue(change.state, change.now):
            change.abandoned = True
        else:
            clocks.wake(change)

    def _is_here(self, room: Room, member_id: str) -> bool:
        member = room.state.member(member_id)
        if not self.timers.awake or not member or member.away or member_id in room.state.departed:
            return False
        self.presence.beat(member_id)
        return True

    async def command(self, member_id: str, command: Command) -> int:
        try:
            return await self._obey(member_id, command)
        except Refusal as refusal:
            if refusal.code != "room_failed" or not isinstance(command, Finish):
                raise
        await self.end_broken(member_id, str(command.id))
        return self.log.version

    async def hint(self, member_id: str) -> Hint:
        await self.arrive(member_id)
        # Asking again writes nothing, so nothing else would show that this node is behind.
        await self.log.refresh()
        tries: list[hints.Wanted] = []
        await self.log.change(lambda change: tries.append(hints.take(change)), "hint", member_id)
        return await self._adviser.hint(tries[-1])

    async def end_broken(self, actor: str | None, command_id: str | None = None) -> None:
        await broken.end_broken(self._store, self._library, self._alias, actor, command_id)
        await self.log.refresh()

    async def stand_in(self) -> Room:
        """The little that is known of a room that cannot be read."""
        state = await broken.blank_state(self._store, self._alias)
        return Room(self.log.id, self.code, state, self._library.current(state.game))

    async def _obey(self, member_id: str, command: Command) -> int:
        try:
            await self.arrive(member_id)
        except Refusal as refusal:
            # Someone who has left may be resending the command with which they did.
            if refusal.status != 403:
                raise
        return await self._carry_out(member_id, command)

    async def _carry_out(self, member_id: str, command: Command) -> int:
        last_move = None
        if isinstance(command, Undo):
            async with self.log.reading(check_head=True) as room:
                last_move = await read_last_move(self._store, room, member_id)

        def decide(change: Change) -> None:
            change.library, change.last_move = self._library, last_move
            carry_out(change, command)

        return await self.log.change(decide, command.type, member_id, str(command.id))

    def _updates(self, subject: Room) -> Updates:
        return Updates(subject, self.repository.recent, self._store.retention)

    def _changed(self, room: Room) -> None:
        only_moved = room.info is not None
        self.subscribers.publish(room, partial(self._updates, room))
        self.subscribers.release_polls()
        if only_moved:
            self.timers.plan_after_move(room)
        else:
            self.timers.plan(room)
