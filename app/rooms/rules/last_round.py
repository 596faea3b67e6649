"""Ends a class's game before the bell, at a moment when all have had equal turns."""

from app.base.clock import SECOND
from app.rooms.rules.change import Draft

# The round that begins is the last unless there is time for it and another, with some to spare.
ROUNDS_NEEDED = 2.5
LEAST_TIME_NEEDED = 45 * SECOND
# It holds the setting up, and learning the table.
FIRST_ROUND_SLOWNESS = 2


def turn_round(draft: Draft) -> bool:
    """Note that a round has just ended. Return whether it was the last."""
    lesson = draft.state.lesson
    if lesson is None:
        return False
    if lesson.last_round:
        return True
    length = draft.now - lesson.round_began_at
    if draft.room.game.rounds == 1:
        length //= FIRST_ROUND_SLOWNESS
    needed = max(LEAST_TIME_NEEDED, ROUNDS_NEEDED * length)
    lesson.round_began_at = draft.now
    if lesson.last_call or (lesson.ends_at is not None and lesson.ends_at - draft.now < needed):
        lesson.last_round = True
        draft.announce("room.last_round")
    return False
