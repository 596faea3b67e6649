"""Who is connected, or was a moment ago: to this node, or to another."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from app.base import clock
from app.base.errors import Refusal
from app.base.limits import CONNECTIONS_PER_MEMBER

# Three heartbeats: a report may be one old when it is read, and is read once in each.
LATELY_MS = 6 * clock.SECOND

Report = Mapping[str, Mapping[str, int]]
"""When one node last heard from the members of each room and class, by its id in hex."""


@dataclass(slots=True)
class RollCall:
    gone: list[str]
    """Count as present, but no node has heard from them for a whole grace."""
    back: list[str]
    """Count as away, but are connected to this node."""
    again_at: int | None
    """When to look again. None if there is nobody left for this node to look after."""


class Presence:
    def __init__(self, grace_seconds: float) -> None:
        self.elsewhere: Mapping[str, int] = {}
        """When other nodes last heard from members."""
        self._told_at = 0
        self._grace = int(grace_seconds * clock.SECOND)
        self._connections: Counter[str] = Counter()
        self._heard: dict[str, int] = {}
        self._expected: dict[str, int] = {}

    def beat(self, member_id: str) -> None:
        self._heard[member_id] = clock.now()

    def take_reports(self, elsewhere: Mapping[str, int], now: int) -> None:
        self._excuse_if_out_of_touch(now)
        self.elsewhere, self._told_at = elsewhere, now

    def _excuse_if_out_of_touch(self, now: int) -> None:
        """While this node cannot read the others' reports, it cannot tell who has left them."""
        if now - self._told_at > self._grace // 2:
            self._expected.update(dict.fromkeys(self.elsewhere, now))

    def is_attended_elsewhere(self, now: int) -> bool:
        """Another node has had somebody here so lately that it is still doing the timed jobs."""
        lately = now - min(LATELY_MS, self._grace // 2)
        return any(at >= lately for at in self.elsewhere.values())

    @contextmanager
    def connected(self, member_id: str, most: int = CONNECTIONS_PER_MEMBER) -> Iterator[None]:
        """For as long as a socket is open or a poll is waiting."""
        if self._connections[member_id] >= most:
            raise Refusal("too_many_connections", most=most)
        self._connections[member_id] += 1
        try:
            yield
        finally:
            self._connections[member_id] -= 1
            if not self._connections[member_id]:
                del self._connections[member_id]
            self.beat(member_id)

    def heard(self, now: int) -> dict[str, int]:
        """When this node last heard from each member that it has within the grace."""
        since = now - self._grace
        self._heard = {member: at for member, at in self._heard.items() if at > since}
        self._heard.update(dict.fromkeys(self._connections, now))
        return self._heard

    def call(self, attendance: Mapping[str, bool], now: int) -> RollCall:
        """A member of whom no node has heard, as after a restart, gets a whole grace."""
        self._excuse_if_out_of_touch(now)
        heard, expected, since = self.heard(now), self._expected, now - self._grace
        self._expected = {
            member: max(
                heard.get(member, 0),
                self.elsewhere.get(member, 0),
                expected.get(member, 0 if member in heard else now),
            )
            for member, present in attendance.items()
            if present
        }
        gone = [member for member, at in self._expected.items() if at <= since]
        back = [member for member in self._connections if attendance.get(member) is False]
        if gone or back:
            return RollCall(gone, back, now)
        if not heard and all(self.elsewhere.get(member, 0) > since for member in self._expected):
            return RollCall([], [], None)
        return RollCall([], [], min([*heard.values(), *self._expected.values()]) + self._grace)
