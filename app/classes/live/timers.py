"""A class's chores: the bell, and noting who is away."""

from app.classes.classroom import Classroom
from app.classes.rules import pupils, rounds
from app.classes.rules.change import ClassChange
from app.sync.timers import Timers


class ClassTimers(Timers[Classroom, ClassChange]):
    def _next_due(self, subject: Classroom) -> int | None:
        return subject.state.bell_at

    async def _do_chore(self) -> None:
        await self._log.change(rounds.ring_bell, "bell")
        async with self._log.reading() as classroom:
            attendance = classroom.attendance()

        def call_roll(change: ClassChange) -> None:
            roll = self._presence.call(attendance, change.now)
            pupils.mark(change, roll.gone, away=True)
            pupils.mark(change, roll.back, away=False)

        await self._log.change(call_roll, "roll_call")
