"""Who may send a class's command."""

from app.base.errors import Refusal
from app.classes.classroom import Role
from app.classes.rules.change import ClassChange
from app.sync.commands import Condition


def _sent_by(words: str, role: Role) -> Condition:
    def check(change: ClassChange) -> None:
        if change.role != role:
            raise Refusal(f"not_{role}")

    return Condition(words, check)


TEACHER = _sent_by("the teacher", "teacher")
PUPIL = _sent_by("a pupil's device", "pupil")
