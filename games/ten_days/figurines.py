"""The two things that a figurine does, whether a step or a card makes it: walk and Search."""

from typing import Literal

from games.core import Journal
from games.ten_days import piles
from games.ten_days.board import Path
from games.ten_days.events import Moved, Searched, Stayed
from games.ten_days.state import TenDaysState


def walk(
    state: TenDaysState,
    seat: int,
    path: Path,
    cause: Literal["move", "discard", "card"],
    journal: Journal,
) -> None:
    state.figurines[seat] = path[-1]
    journal.announce(Moved(seat, path, cause) if len(path) > 1 else Stayed(seat, path[0]))


def search(state: TenDaysState, seat: int, tile: int, journal: Journal) -> None:
    found = state.tokens[tile] > 0
    journal.announce(Searched(seat, tile, found))
    if found:
        state.tokens[tile] -= 1
        state.removed_tokens += 1
        piles.draw(state, seat, journal)
