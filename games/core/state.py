"""The part of the state that every game has."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from games.core.randomness import Chance
from games.core.windows import Window


@dataclass(slots=True, kw_only=True)
class GameState:
    """Plain data only: a game can be saved between any two actions."""

    seats: int
    chance: Chance
    first: int
    """The seat that took the first turn."""
    turn: int
    """The seat whose turn it is, whoever else may be awaited."""
    rounds: int = 0
    """Full rounds played. When it goes up, the game can be stopped and scored fairly."""
    window: Window | None = None
    windows_opened: int = 0
    ended: str | None = None
    """Why the game is over; None while it runs."""

    def seats_from(self, start: int) -> list[int]:
        """Every seat in playing order, beginning with `start`."""
        return [(start + step) % self.seats for step in range(self.seats)]

    def open_window(self, reason: str, seats: Iterable[int], last_chance: bool = False) -> Window:
        """Open a window, in place of any that is open."""
        self.windows_opened += 1
        self.window = Window(self.windows_opened, reason, tuple(seats), last_chance)
        return self.window

    def leave_window(self, seat: int) -> bool:
        """Note that a seat has answered. Return whether that closed the window."""
        assert self.window is not None
        rest = tuple(other for other in self.window.seats if other != seat)
        self.window = replace(self.window, seats=rest) if rest else None
        return self.window is None
