"""Who really made each move of a row."""

import pytest

from app.rooms.live.bot_turns import Job
from app.rooms.stored_moves import moves_of

PASS = {"type": "pass"}
FIRST = {"act": "player", "pass_until_turn": "automatic"} | {
    job.name.lower(): "stand_in" for job in Job
}


@pytest.mark.parametrize(("command", "maker"), FIRST.items())
def test_the_command_says_who_made_the_first_move_and_the_rest_are_automatic(command, maker):
    moves = moves_of({"type": command, "moves": [[1, PASS], [0, PASS], [1, PASS]]})
    assert moves == [(1, PASS, maker), (0, PASS, "automatic"), (1, PASS, "automatic")]
    assert moves_of({"type": command}) == moves_of({}) == []
