"""A room as of one version: its state, its game, and the texts that they refer to."""

from dataclasses import dataclass, field
from typing import Any

from app.errors import Refusal
from app.rooms.state import Member, RoomState
from games.core import AnyGame


@dataclass(slots=True)
class Room:
    id: int
    code: str
    state: RoomState
    rules: AnyGame
    game: Any = None
    """The engine's state, once the game has started."""
    version: int = 0
    game_version: int | None = None
    """The version that last moved the game."""
    changed_at: int = 0
    texts: dict[str, str] = field(default_factory=dict)
    next_code: str | None = None

    def admit(self, member_id: str) -> Member:
        """The member, or the reason why their token does not open this room."""
        if member := self.state.member(member_id):
            return member
        raise Refusal(self.state.departed.get(member_id, "bad_token"))

    def waiting(self) -> list[int]:
        if self.state.status in ("playing", "paused"):
            return self.rules.waiting(self.game)
        return []

    def prompt_id(self, seat: int) -> str:
        return f"{self.id:x}.{seat}.{self.state.seats[seat].prompt}"
