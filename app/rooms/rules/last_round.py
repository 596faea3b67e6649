"""Ends an organised game before its deadline, at a moment when all have had equal turns."""

from app.base.clock import SECOND
from app.rooms.rules.change import Change

# The round that begins is the last unless there is time for it and another, with some to spare.
ROUNDS_NEEDED = 2.5
LEAST_TIME_NEEDED = 45 * SECOND
# It holds the setting up, and learning the table.
FIRST_ROUND_SLOWNESS = 2


def turn_round(change: Change) -> bool:
    """Note that a round has just ended. Return whether it was the last."""
    timing = change.state.organised
    if timing is None:
        return False
    if timing.last_round:
        return True
    length = change.now - timing.round_began_at
    if change.room.game.rounds == 1:
        length //= FIRST_ROUND_SLOWNESS
    needed = max(LEAST_TIME_NEEDED, ROUNDS_NEEDED * length)
    timing.round_began_at = change.now
    if timing.last_call or (timing.ends_at is not None and timing.ends_at - change.now < needed):
        timing.last_round = True
        change.announce("room.last_round")
    return False
