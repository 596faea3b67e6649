"""Reaction windows: a pause in which the listed seats may play, or pass."""

from typing import Literal

from games.core.records import record


@record
class Window:
    """Opened on public facts only, so that the pause itself gives no card away."""

    number: int
    reason: str
    seats: tuple[int, ...]
    """The seats that have yet to answer."""
    last_chance: bool = False
    """No turn follows it, so it is put even to a player who is passing until their turn."""


@record
class Pass:
    window: int
    type: Literal["pass"] = "pass"
