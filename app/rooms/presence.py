"""Who is connected to this node, or was a moment ago."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from app import clock
from app.errors import Refusal
from app.limits import CONNECTIONS_PER_MEMBER
from app.rooms.state import RoomState


class Presence:
    def __init__(self, grace_seconds: float) -> None:
        self._grace = int(grace_seconds * clock.SECOND)
        self._connections: Counter[str] = Counter()
        self._last_seen: dict[str, int] = {}

    def beat(self, member_id: str) -> None:
        self._last_seen[member_id] = clock.now()

    @contextmanager
    def connected(self, member_id: str) -> Iterator[None]:
        """For as long as a socket is open or a poll is waiting."""
        if self._connections[member_id] >= CONNECTIONS_PER_MEMBER:
            raise Refusal("too_many_connections", most=CONNECTIONS_PER_MEMBER)
        self._connections[member_id] += 1
        try:
            yield
        finally:
            self._connections -= Counter([member_id])
            self.beat(member_id)

    def away_at(self, state: RoomState, now: int) -> dict[str, int]:
        """When each member who counts as present will be away, if nothing is heard from them.

        A member whom this node has never heard from, as after a restart, gets a whole grace.
        """
        present = [member.id for member in state.members if not member.away]
        self._last_seen = {
            each: now if each in self._connections else self._last_seen.get(each, now)
            for each in present
        }
        return {each: seen + self._grace for each, seen in self._last_seen.items()}
