"""A class's timed jobs: the bell, and noting who is away."""

from app.base import clock
from app.classes.classroom import Classroom
from app.classes.rules import pupils, rounds
from app.classes.rules.change import ClassChange
from app.sync.log import ChangeLog
from app.sync.timers import Timers


async def ring_bell_if_due(log: ChangeLog[Classroom, ClassChange]) -> Classroom:
    """The class now. A bell that fell due while nobody was here rings first."""
    async with log.reading() as classroom:
        if classroom.state.bell_at is None or classroom.state.bell_at > clock.now():
            return classroom
    await log.change(rounds.ring_bell, "bell")
    async with log.reading() as classroom:
        return classroom


class ClassTimers(Timers[Classroom, ClassChange]):
    def _next_due(self, subject: Classroom) -> int | None:
        return subject.state.bell_at

    async def _do_what_is_due(self) -> None:
        attendance = (await ring_bell_if_due(self._log)).attendance()

        def call_roll(change: ClassChange) -> None:
            roll = self._presence.call(attendance, change.now)
            pupils.mark(change, roll.gone, away=True)
            pupils.mark(change, roll.back, away=False)

        await self._log.change(call_roll, "roll_call")
