"""Opens the state of a room or a class that this or any earlier version stored."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from games.core import from_data

StateT = TypeVar("StateT")

Upgrade = Callable[[dict[str, Any]], None]
"""Step n of a list rewrites a stored state of format n, in place, as format n + 1."""


def load_state(
    what: str, state_type: type[StateT], upgrades: Sequence[Upgrade], data: dict[str, Any]
) -> StateT:
    stored, newest = data["format"], len(upgrades) + 1
    if stored > newest:
        raise ValueError(f"{what} format {stored} is newer than this server's {newest}")
    for upgrade in upgrades[stored - 1 :]:
        upgrade(data)
    state: StateT = from_data(state_type, data | {"format": newest})
    return state
