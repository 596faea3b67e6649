"""Events: what happened, as data, and who may know it."""

from dataclasses import dataclass, field
from typing import ClassVar

from games.core.records import record


class Event:
    """The base of every event record. Each has a `kind`, and holds no prose and no names."""

    __slots__ = ()

    reveals: ClassVar[bool] = False
    """It shows something that the acting seat did not know, such as the top of the deck."""
    begins_turn: ClassVar[bool] = False
    """It is public, and starts a turn even if `turn` names the same seat as before."""


@record
class Told:
    """An event and its audience: some seats, or everyone when `to` is None."""

    event: Event
    to: tuple[int, ...] | None = None

    def reaches(self, seat: int | None) -> bool:
        return self.to is None or seat in self.to


@dataclass(slots=True)
class Journal:
    """Collects the events of one action."""

    told: list[Told] = field(default_factory=list)

    def announce(self, event: Event) -> None:
        self.told.append(Told(event))

    def whisper(self, event: Event, *seats: int) -> None:
        self.told.append(Told(event, seats))


@record
class Outcome:
    """What an action brought about."""

    told: list[Told]
    drew_randomness: bool

    @property
    def revealed(self) -> bool:
        return any(told.event.reveals for told in self.told)

    def events_for(self, seat: int | None) -> list[Event]:
        """The events that a seat, or a spectator (None), may see."""
        return [told.event for told in self.told if told.reaches(seat)]
