"""A room's timed jobs: noting who is away, and the moves of bots and clocks."""

from collections.abc import Callable

from app.base import clock
from app.bots.pool import BotPool
from app.bots.questions import STRONG
from app.rooms.live.bot_turns import BotTurns
from app.rooms.room import Room
from app.rooms.rules import absence, clocks, idling
from app.rooms.rules.change import Change
from app.sync.log import ChangeLog
from app.sync.presence import Presence
from app.sync.timers import Timers


class RoomTimers(Timers[Room, Change]):
    def __init__(
        self,
        log: ChangeLog[Room, Change],
        presence: Presence,
        pool: BotPool,
        on_rest: Callable[[], None],
    ) -> None:
        super().__init__(log, presence, on_rest)
        self._pool, self._bot_turns = pool, BotTurns(pool)

    def rest(self) -> None:
        self._bot_turns.strong_moves.drop()
        super().rest()

    def _next_due(self, subject: Room) -> int | None:
        if subject.state.settings.hints or any(seat.bot == STRONG for seat in subject.state.seats):
            self._pool.warm()
        due = self._bot_turns.next_due(subject)
        for search in self._bot_turns.waited_for(subject):
            search.add_done_callback(self._look_again)
        moments = due.at if due else None, idling.next_due(subject.state)
        return min((at for at in moments if at is not None), default=None)

    def _look_again(self, _: object) -> None:
        # A job that is under way plans again when it ends.
        if self.awake and not self._task:
            self._ring_at(clock.now())

    async def _do_what_is_due(self) -> None:
        if self._log.had_outage:
            await self._log.change(clocks.wake, "wake")
            self._log.had_outage = False
        await self._log.change(self._decide, "away")

    def _decide(self, change: Change) -> None:
        roll = self._presence.call(change.room.attendance(), change.now)
        if roll.gone:
            absence.mark(change, roll.gone, away=True)
        elif roll.back:
            change.command["type"] = "back"
            absence.mark(change, roll.back, away=False)
        elif not self.awake or roll.again_at is None:
            change.abandoned = True
        elif (at := idling.next_due(change.state)) is not None and at <= change.now:
            idling.end_waits(change)
        else:
            self._bot_turns.decide(change)
