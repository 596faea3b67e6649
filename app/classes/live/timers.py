"""A class's chores: the bell, and noting who is away."""

from app.classes.classroom import Classroom
from app.classes.rules import pupils, rounds
from app.classes.rules.change import ClassDraft
from app.sync.timers import Caretaker


class ClassCaretaker(Caretaker[Classroom, ClassDraft]):
    def _next_due(self, subject: Classroom) -> int | None:
        return subject.state.bell_at

    async def _do_chore(self) -> None:
        await self._ledger.change(rounds.ring_bell, "bell")
        async with self._ledger.reading() as classroom:
            attendance = classroom.attendance()

        def call_roll(draft: ClassDraft) -> None:
            roll = self._presence.call(attendance, draft.now)
            pupils.mark(draft, roll.gone, away=True)
            pupils.mark(draft, roll.back, away=False)

        await self._ledger.change(call_roll, "roll_call")
