"""What a room and a class both are."""

from typing import Protocol


class Subject(Protocol):
    """A room or a class as of one version."""

    id: int
    version: int

    def admit(self, member_id: str) -> object:
        """Raise the reason why a member's token does not open this, if there is one."""

    def attendance(self) -> dict[str, bool]:
        """Whether each member whose comings and goings are recorded counts as present."""


class Updates(Protocol):
    """What the viewers of one version are sent."""

    def for_member(self, member_id: str, after: int | None) -> bytes: ...
