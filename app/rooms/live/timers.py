"""A room's chores: noting who is away, and the moves of bots and clocks."""

from collections.abc import Callable

from app.base import clock
from app.bots.pool import BotPool
from app.bots.questions import STRONG
from app.rooms.live.bot_turns import Autoplayer
from app.rooms.live.log import RoomLedger
from app.rooms.room import Room
from app.rooms.rules import absence, clocks
from app.rooms.rules.change import Draft
from app.sync.presence import Presence
from app.sync.timers import Caretaker


class RoomCaretaker(Caretaker[Room, Draft]):
    def __init__(
        self, ledger: RoomLedger, presence: Presence, pool: BotPool, on_rest: Callable[[], None]
    ) -> None:
        super().__init__(ledger, presence, on_rest)
        self._pool, self._autoplayer = pool, Autoplayer(pool)

    def plan(self, subject: Room) -> None:
        state = subject.state
        if self.awake and (state.settings.hints or any(s.bot == STRONG for s in state.seats)):
            self._pool.warm()
        super().plan(subject)

    def rest(self) -> None:
        self._autoplayer.thoughts.drop()
        super().rest()

    def _next_due(self, subject: Room) -> int | None:
        due = self._autoplayer.next_due(subject)
        for thought in self._autoplayer.waited_for(subject):
            thought.add_done_callback(self._look_again)
        return due.at if due else None

    def _look_again(self, _: object) -> None:
        # A chore that is under way plans again when it ends.
        if self.awake and not self._task:
            self._ring_at(clock.now())

    async def _do_chore(self) -> None:
        if self._ledger.had_outage:
            await self._ledger.change(clocks.wake, "wake")
            self._ledger.had_outage = False
        await self._ledger.change(self._decide, "away")

    def _decide(self, draft: Draft) -> None:
        roll = self._presence.call(draft.room.attendance(), draft.now)
        if roll.gone:
            absence.mark(draft, roll.gone, away=True)
        elif roll.back:
            draft.command["type"] = "back"
            absence.mark(draft, roll.back, away=False)
        elif self.awake and roll.again_at is not None:
            self._autoplayer.decide(draft)
        else:
            draft.abandoned = True
