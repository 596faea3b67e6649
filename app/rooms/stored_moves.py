"""The moves that a room's row holds, and who really made each."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

Maker = Literal["player", "stand_in", "automatic"]
"""A `stand_in` is a bot or a clock. An `automatic` move takes no choice, such as a pass for
someone who is passing until their turn."""

# By a row's command, who made its first move. Under any other, a stand-in did.
_FIRST_MAKERS: dict[str, Maker] = {
    "act": "player",
    "pass_until_turn": "automatic",
    "set_proxy_bid": "automatic",
    "resume": "automatic",
}


class StoredMove(NamedTuple):
    seat: int
    action: dict[str, Any]
    by: Maker


def moves_of(command: Mapping[str, Any]) -> list[StoredMove]:
    """All but the first followed from it automatically."""
    first = _FIRST_MAKERS.get(command.get("type", ""), "stand_in")
    return [
        StoredMove(seat, action, "automatic" if index else first)
        for index, (seat, action) in enumerate(command.get("moves", ()))
    ]
