"""A room while it is in memory."""

from collections.abc import Callable
from functools import partial

from app.base.errors import Refusal
from app.base.settings import Settings
from app.bots.pool import BotPool
from app.library.games import Rulebooks
from app.rooms import handlers
from app.rooms.commands import COMMAND, Command, Finish, Undo
from app.rooms.live import broken, hints
from app.rooms.live.log import RoomLedger
from app.rooms.live.timers import RoomCaretaker
from app.rooms.live.updates import Updates
from app.rooms.room import Room
from app.rooms.rules import absence, clocks, undo
from app.rooms.rules.change import Draft
from app.rooms.schemas import Hint
from app.storage.store import Alias, Store
from app.sync.live import Channel


class LiveRoom(Channel[Room, Draft]):
    commands = COMMAND
    ledger: RoomLedger

    def __init__(
        self,
        alias: Alias,
        store: Store,
        rulebooks: Rulebooks,
        pool: BotPool,
        settings: Settings,
        on_rest: Callable[["LiveRoom"], None],
    ) -> None:
        super().__init__(settings.away_seconds, on_rest)
        self.ledger = RoomLedger(alias.target, alias.code, store, rulebooks, self._changed)
        self.caretaker = RoomCaretaker(self.ledger, self.presence, pool, self._rested)
        self._alias, self._store, self._adviser = alias, store, hints.Adviser(pool)
        self._rulebooks = rulebooks

    def require_own_door(self) -> None:
        """For joining, and for links to a seat."""

    async def arrive(self, member_id: str) -> None:
        if (room := self.ledger.settled) and self._is_here(room, member_id):
            return
        async with self.reading_as(member_id, check_head=not self.caretaker.awake) as room:
            if self._is_here(room, member_id):
                return
        self.presence.beat(member_id)
        if not self.caretaker.awake:
            await self.ledger.change(self._wake, "wake")
        await self.ledger.change(partial(absence.mark, member_ids=[member_id], away=False), "back")
        async with self.ledger.reading() as room:
            self.caretaker.awake = True
            self.caretaker.plan(room)

    def _wake(self, draft: Draft) -> None:
        """It has not rested if another node keeps its clocks. One that is overdue has no keeper."""
        attended = self.presence.is_attended_elsewhere(draft.now)
        if attended and not clocks.is_overdue(draft.state, draft.now):
            draft.abandoned = True
        else:
            clocks.wake(draft)

    def _is_here(self, room: Room, member_id: str) -> bool:
        member = room.state.member(member_id)
        if (
            not self.caretaker.awake
            or not member
            or member.away
            or member_id in room.state.departed
        ):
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
        return self.ledger.version

    async def hint(self, member_id: str) -> Hint:
        await self.arrive(member_id)
        # Asking again writes nothing, so nothing else would show that this node is behind.
        await self.ledger.refresh()
        tries: list[hints.Wanted] = []
        await self.ledger.change(lambda draft: tries.append(hints.take(draft)), "hint", member_id)
        return await self._adviser.hint(tries[-1])

    async def end_broken(self, actor: str | None, command_id: str | None = None) -> None:
        await broken.end_broken(self._store, self._rulebooks, self._alias, actor, command_id)
        await self.ledger.refresh()

    async def stand_in(self) -> Room:
        """The little that is known of a room that cannot be read."""
        state = await broken.blank_state(self._store, self._alias)
        return Room(self.ledger.id, self.ledger.code, state, self._rulebooks.current(state.game))

    async def _obey(self, member_id: str, command: Command) -> int:
        try:
            await self.arrive(member_id)
        except Refusal as refusal:
            # Someone who has left may be resending the command with which they did.
            if refusal.status != 403:
                raise
        return await self._carry_out(member_id, command)

    async def _carry_out(self, member_id: str, command: Command) -> int:
        if isinstance(command, Undo):
            async with self.ledger.reading(check_head=True) as room:
                last = await undo.read_last_move(self._store, room, member_id)
            decide = partial(undo.take_back, command=command, last=last)
        else:
            decide = partial(handlers.decide, command=command, rulebooks=self._rulebooks)
        return await self.ledger.change(decide, command.type, member_id, str(command.id))

    def _updates(self, subject: Room) -> Updates:
        return Updates(subject, self.ledger.recent, self._store.retention)

    def _changed(self, room: Room) -> None:
        only_moved = room.info is not None
        self.audience.publish(room, partial(self._updates, room))
        self.audience.release_polls()
        if only_moved:
            self.caretaker.plan_after_move(room)
        else:
            self.caretaker.plan(room)
