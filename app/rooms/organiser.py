"""What a class asks of one of its rooms."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Protocol

from app.rooms.state import RoomSettings, Status
from app.sync.log import ChangeLog
from app.sync.revoked_tokens import Departure


@dataclass(frozen=True, slots=True)
class Player:
    """A device, and the pupils who share it."""

    member: str
    pupils: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Register:
    """Who is in the class."""

    teacher: str
    names: Mapping[str, str]
    """For each pupil, a reference into `texts`. Never a real name."""
    texts: Mapping[str, str]
    barred: Mapping[str, Departure | None]
    """For each device, why it may not come in, or None."""


@dataclass(frozen=True, slots=True)
class Orders:
    """How the room should stand, and not what has happened: following twice is harmless."""

    version: int = field(compare=False)
    """The class's."""
    register: Register
    status: Status
    ending: str
    """The reason with which a game that must end is scored."""
    seats: tuple[Player | None, ...] = ()
    """None is a bot. It is empty once the table has gone on to another game."""
    settings: RoomSettings | None = None
    bot_level: str = "steady"
    ends_at: int | None = None
    """The bell, if it is to end the game."""
    last_call: bool = False
    credited: Mapping[str, int] = field(default_factory=dict)
    """The seat of each pupil who has played here, even if they have left its device."""
    next_room: tuple[int, str] | None = None


class Organiser(Protocol):
    """A class, as its rooms know it."""

    @property
    def log(self) -> ChangeLog[Any, Any]: ...

    async def arrive(self, member_id: str) -> None: ...

    def attending(self, member_id: str) -> AbstractContextManager[None]:
        """Whoever is connected to a table is in the class as well."""

    async def orders(self, room_id: int, at_least: int = 0) -> Orders:
        """`at_least` is a version of the class that is known to exist."""

    def latest_orders(self, room_id: int) -> Orders: ...

    async def play_again(self, member_id: str, room_id: int) -> None: ...
