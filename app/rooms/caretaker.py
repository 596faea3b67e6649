"""Does a room's chores when they fall due, for as long as somebody is in it."""

import asyncio
import logging
from collections.abc import Callable

from app import clock
from app.errors import Refusal
from app.rooms import absence, clocks
from app.rooms.autoplay import Autoplayer
from app.rooms.draft import Draft
from app.rooms.ledger import Ledger
from app.rooms.presence import Presence
from app.rooms.room import Room

log = logging.getLogger(__name__)

RETRY_MS = 2000


class Caretaker:
    def __init__(self, ledger: Ledger, presence: Presence, on_rest: Callable[[], None]) -> None:
        self.awake = False
        self._ledger, self._presence, self._on_rest = ledger, presence, on_rest
        self._autoplayer = Autoplayer()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._task: asyncio.Task[None] | None = None

    def plan(self, room: Room) -> None:
        """Look at the room as it is now, and set the timer for its next chore."""
        if not self.awake or self._task:
            return
        now = clock.now()
        moments = list(self._presence.away_at(room.state, now).values())
        if not moments:
            self.rest()
            return
        if due := self._autoplayer.next_due(room):
            moments.append(due.at)
        self._ring_at(min(moments))

    def rest(self) -> None:
        self.awake = False
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._on_rest()

    async def stop(self) -> None:
        self.rest()
        if self._task:
            await self._task

    def _ring_at(self, moment: int) -> None:
        # A timer that rings early finds nothing due and plans again, so it can be left alone.
        if self._timer and self._timer_at <= moment:
            return
        if self._timer:
            self._timer.cancel()
        delay = max(0, moment - clock.now()) / clock.SECOND
        self._timer, self._timer_at = (
            asyncio.get_running_loop().call_later(delay, self._ring),
            moment,
        )

    def _ring(self) -> None:
        self._timer = None
        self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            if self._ledger.had_outage:
                await self._ledger.change(clocks.wake, "wake")
                self._ledger.had_outage = False
            await self._ledger.change(self._decide, "away")
            async with self._ledger.reading() as room:
                self._task = None
                self.plan(room)
        except Exception as failure:
            self._task = None
            if not isinstance(failure, Refusal):
                log.exception("A chore of room %x failed", self._ledger.id)
            if isinstance(failure, Refusal) and failure.code == "room_expired":
                self.rest()
            elif self.awake:
                self._ring_at(clock.now() + RETRY_MS)

    def _decide(self, draft: Draft) -> None:
        away_at = self._presence.away_at(draft.state, draft.now)
        if gone := [member for member, moment in away_at.items() if moment <= draft.now]:
            absence.mark(draft, gone, away=True)
        elif self.awake and away_at:
            self._autoplayer.decide(draft)
        else:
            draft.abandoned = True
