"""A class while it is in memory."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache, partial

from app.base import clock
from app.base.errors import Refusal
from app.base.limits import CONNECTIONS_PER_MEMBER
from app.base.settings import Settings
from app.classes.classroom import Classroom, Role
from app.classes.commands import CLASS_COMMAND
from app.classes.live.timers import ClassTimers
from app.classes.live.updates import ClassUpdates
from app.classes.reports.table_status import TableStatus, TableStatuses
from app.classes.repository import ClassRepository
from app.classes.rules import pupils, rounds
from app.classes.rules.change import ClassChange
from app.classes.rules.orders import orders_for, register_of
from app.classes.state import Sitting
from app.rooms.live.cache import Rooms
from app.rooms.live.organised_room import OrganisedRoom
from app.rooms.organiser import Orders, Register
from app.sync.commands import Command
from app.sync.live import Live
from app.sync.log import ChangeLog

# A pupil's page follows the class as well as its table, and both count here.
MOST_CONNECTIONS = 2 * CONNECTIONS_PER_MEMBER + 1


class LiveClass(Live[Classroom, ClassChange]):
    commands = CLASS_COMMAND

    def __init__(
        self,
        class_id: int,
        rooms: Rooms,
        settings: Settings,
        on_rest: Callable[["LiveClass"], None],
    ) -> None:
        super().__init__(settings.away_seconds, on_rest)
        self.repository = ClassRepository(class_id, rooms.store, rooms.library)
        self.log = ChangeLog(self.repository, rooms.store, self._changed)
        self.timers = ClassTimers(self.log, self.presence, self._rested)
        self.rooms: set[OrganisedRoom] = set()
        """Those of its rooms that are in memory."""
        self._store = rooms.store
        self._statuses = TableStatuses(rooms)
        self._published: ClassUpdates | None = None
        self._register: Register | None = None
        self._orders: dict[int, Orders] = {}

    async def current(self) -> Classroom:
        """The class now. A bell that fell due while nobody was here rings first."""
        async with self.log.reading() as classroom:
            bell_at = classroom.state.bell_at
        if bell_at is not None and bell_at <= clock.now():
            await self.log.change(rounds.ring_bell, "bell")
        return self.repository.committed

    async def arrive(self, member_id: str) -> None:
        async with self.reading_as(member_id, check_head=not self.timers.awake):
            self.presence.beat(member_id)
        device = (await self.current()).state.device(member_id)
        if device and device.away:
            await self.look_for_seats()
            await self.log.change(partial(pupils.mark, member_ids=[member_id], away=False), "back")
        if not self.timers.awake:
            self.timers.awake = True
            self.timers.plan(self.repository.committed)

    async def arrive_as(self, member_id: str, *roles: Role) -> Classroom:
        await self.arrive(member_id)
        async with self.reading_as(member_id, check_head=True) as classroom:
            if classroom.admit(member_id) not in roles:
                raise Refusal("not_teacher")
            return classroom

    async def command(self, member_id: str, command: Command) -> int:
        try:
            await self.arrive(member_id)
        except Refusal as refusal:
            # Someone who has signed out may be resending the command with which they did.
            if refusal.status != 403:
                raise
        if by_teacher := self.repository.committed.state.teacher == member_id:
            await (
                self.look_at_tables()
                if isinstance(command, rounds.StartRound)
                else self.look_for_seats()
            )

        def decide(change: ClassChange) -> None:
            change.role = self.repository.committed.admit(member_id)
            command.carry_out(change)

        version = await self.log.change(decide, command.type, member_id, str(command.id))
        if by_teacher and not isinstance(command, rounds.StartRound):
            # So that a pause holds on every node once it is acknowledged. If this fails, the
            # command still stands, and each room takes it up before its next move.
            with suppress(Refusal):
                await self.look_at_tables()
        return version

    async def play_again(self, member_id: str, room_id: int) -> None:
        await self.look_at_tables()
        await self.log.change(partial(rounds.play_again, room_id=room_id), "again", member_id)

    async def look_at_tables(self) -> None:
        """Bring the round's rooms into line with the class, and see which have finished."""
        state = (await self.current()).state
        in_play = {table.room for table in state.tables}
        await self._read_statuses([each for each in state.sittings if each.room in in_play])

    async def with_every_game(self) -> tuple[Classroom, dict[int, TableStatus]]:
        classroom = await self.current()
        return classroom, await self._read_statuses(classroom.state.sittings)

    async def _read_statuses(self, sittings: list[Sitting]) -> dict[int, TableStatus]:
        statuses = await self._statuses.at(self, sittings) if sittings else {}
        over = (id_ for id_, table_status in statuses.items() if table_status.status == "finished")
        seen = self.repository.seen
        seen.finished.update(over)
        seats = (
            seat
            for id_, each in statuses.items()
            if id_ not in seen.finished
            for seat in each.seats
        )
        stood_in_for = {seat.member for seat in seats if seat.member and seat.bot}
        news, seen.stood_in_for = stood_in_for - seen.stood_in_for, stood_in_for
        if news:
            # Any change seats whoever is waiting, and is stored only if it does.
            await self.log.change(lambda change: None, "seat_latecomers")
        return statuses

    async def look_for_seats(self) -> None:
        """Before a latecomer is seated, see which seats bots have in games that are not over."""
        state = (await self.current()).state
        here = set(state.present())
        if state.in_round and any(not here.issuperset(table.seats) for table in state.tables):
            await self.look_at_tables()

    async def orders(self, room_id: int, at_least: int = 0) -> Orders:
        if self.log.version < at_least:
            await self.log.refresh()
        await self.current()
        return self.latest_orders(room_id)

    def latest_orders(self, room_id: int) -> Orders:
        if room_id not in self._orders:
            assert self._register
            self._orders[room_id] = orders_for(self.repository.committed, self._register, room_id)
        return self._orders[room_id]

    def attending(self, member_id: str) -> AbstractContextManager[None]:
        is_pupil = member_id in self.repository.committed.teams
        return self._connected(member_id) if is_pupil else nullcontext()

    def _connected(self, member_id: str) -> AbstractContextManager[None]:
        return self.presence.connected(member_id, MOST_CONNECTIONS)

    def _updates(self, subject: Classroom) -> ClassUpdates:
        assert self._published
        return self._published

    def _changed(self, classroom: Classroom) -> None:
        before, after = self._published, ClassUpdates(classroom, self._store)
        self._published, self._orders = after, {}
        if (register_now := register_of(classroom)) != self._register:
            self._register = register_now

        # Or each arrival would wake every pupil's poll.
        @cache
        def concerns(member_id: str) -> bool:
            gist = after.gist(member_id)
            return gist is None or before is None or gist != before.gist(member_id)

        self.subscribers.publish(classroom, lambda: after, concerns)
        self.subscribers.release_polls(concerns)
        for room in self.rooms:
            if room.timers.awake:
                room.run_errand(room.follow())
        self.timers.plan(classroom)
