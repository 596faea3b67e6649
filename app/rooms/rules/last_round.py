"""Ends a class's game before the bell, at a moment when all have had equal turns."""

from app.base.clock import SECOND
from app.rooms.rules.change import Change

# The round that begins is the last unless there is time for it and another, with some to spare.
ROUNDS_NEEDED = 2.5
LEAST_TIME_NEEDED = 45 * SECOND
# It holds the setting up, and learning the table.
FIRST_ROUND_SLOWNESS = 2


def turn_round(change: Change) -> bool:
    """Note that a round has just ended. Return whether it was the last."""
    lesson = change.state.lesson
    if lesson is None:
        return False
    if lesson.last_round:
        return True
    length = change.now - lesson.round_began_at
    if change.room.game.rounds == 1:
        length //= FIRST_ROUND_SLOWNESS
    needed = max(LEAST_TIME_NEEDED, ROUNDS_NEEDED * length)
    lesson.round_began_at = change.now
    if lesson.last_call or (lesson.ends_at is not None and lesson.ends_at - change.now < needed):
        lesson.last_round = True
        change.announce("room.last_round")
    return False
