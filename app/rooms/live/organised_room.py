"""A class's room while it is in memory. It takes up its class's orders before anything else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.base.errors import Refusal
from app.base.settings import Settings
from app.bots.pool import BotPool
from app.library.games import Library
from app.rooms.live.room import LiveRoom
from app.rooms.organiser import Orders, Organiser
from app.rooms.room import Room
from app.rooms.rules.change import Change
from app.rooms.rules.following import follow
from app.rooms.rules.rematch import PlayAgain
from app.storage.store import Alias, Store
from app.sync.commands import Command


class OrganisedRoom(LiveRoom):
    def __init__(
        self,
        alias: Alias,
        store: Store,
        library: Library,
        pool: BotPool,
        settings: Settings,
        on_rest: Callable[[LiveRoom], None],
        organiser: Organiser,
    ) -> None:
        super().__init__(alias, store, library, pool, settings, on_rest)
        self.organiser = organiser
        self._followed: tuple[Orders, int] | None = None
        """The orders last taken up here, and the class's version that the room then had."""

    def require_own_door(self) -> None:
        raise Refusal("class_only")

    async def follow(self) -> None:
        async with self.log.reading() as room:
            assert room.state.lesson
            known = room.state.lesson.followed
        orders = await self.organiser.orders(self.log.id, at_least=known)
        if (orders, known) != self._followed:
            await self.log.change(self._follow_latest, "follow_class")
        self._followed = orders, known

    def _changed(self, room: Room) -> None:
        super()._changed(room)
        assert room.state.lesson
        # Another node may have taken up older orders than this one has.
        followed = room.state.lesson.followed
        if self.timers.awake and self._followed and self._followed[1] != followed:
            self.run_errand(self.follow())

    def _follow_latest(self, change: Change) -> None:
        # The class may have changed again while this waited for its turn.
        follow(change, self.organiser.latest_orders(self.log.id))

    async def arrive(self, member_id: str) -> None:
        await self.organiser.arrive(member_id)
        await self.follow()
        try:
            await super().arrive(member_id)
        except Refusal:
            # Another node may have just sent them to this table.
            await self.organiser.log.refresh()
            await self.follow()
            await super().arrive(member_id)

    async def _obey(self, member_id: str, command: Command) -> int:
        # Unlike in other rooms, someone who is shut out is never resending what shut them out.
        await self.arrive(member_id)
        if isinstance(command, PlayAgain):
            return await self._play_again(member_id, str(command.id))
        return await self._carry_out(member_id, command)

    async def _play_again(self, member_id: str, command_id: str) -> int:
        """The class deals, once for each game. The id is kept here, with the room's others."""
        if first := await self.log.version_of(member_id, command_id):
            return first
        await self.organiser.play_again(member_id, self.log.id)
        await self.follow()
        return await self.log.change(lambda change: None, "play_again", member_id, command_id)

    @contextmanager
    def _connected(self, member_id: str) -> Iterator[None]:
        with self.presence.connected(member_id), self.organiser.attending(member_id):
            yield
