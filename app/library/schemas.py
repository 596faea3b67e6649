"""How a game is described to clients."""

from dataclasses import dataclass
from typing import Any

from typing_extensions import TypedDict

from games.core import Option


@dataclass
class PackLabel:
    id: str
    name: str


class GameInfo(TypedDict):
    id: str
    name: str
    seats: list[int]
    options: list[Option]
    bots: list[str]
    min_age: int
    minutes: list[int]
    packs: list[PackLabel]
    has_guide: bool


class RoomGame(GameInfo):
    """A game with the components, and so the options, that one room has chosen."""

    components: Any
