"""Delivers updates to sockets and to waiting polls."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from app.base.errors import Refusal
from app.sync.log import Subject

log = logging.getLogger(__name__)

Concerns = Callable[[str], bool]
"""Whether a change is news to a member."""


class Updates(Protocol):
    """What the viewers of one version are sent."""

    def for_member(self, member_id: str, after: int | None) -> bytes: ...


class Sender(Protocol):
    """A socket, as far as sending goes. Neither method waits for the reader."""

    def send(self, message: bytes) -> None: ...

    def end(self, why: Refusal) -> None: ...


@dataclass(eq=False, slots=True)
class Subscriber:
    member_id: str
    socket: Sender
    seen: int
    """The version of the last update that it was sent."""

    def end(self, why: Refusal) -> None:
        # Not at once: the command with which a member leaves has yet to be acknowledged.
        asyncio.get_running_loop().call_soon(self.socket.end, why)


def everyone(member_id: str) -> bool:
    return True


class Subscribers:
    def __init__(self) -> None:
        self.sockets: set[Subscriber] = set()
        self.polls: dict[asyncio.Future[None], str] = {}

    def publish(
        self, subject: Subject, build: Callable[[], Updates], concerns: Concerns = everyone
    ) -> None:
        updates = None
        for each in self.sockets:
            try:
                subject.admit(each.member_id)
                if concerns(each.member_id):
                    updates = updates or build()
                    each.socket.send(updates.for_member(each.member_id, each.seen))
                    each.seen = subject.version
            except Refusal as refusal:
                each.end(refusal)
            except Exception:
                log.exception("An update of %x could not be built", subject.id)
                each.end(Refusal("room_failed"))
        self.release_polls(concerns)

    def release_polls(self, concerns: Concerns = everyone) -> None:
        for poll, member_id in self.polls.items():
            if not poll.done() and concerns(member_id):
                poll.set_result(None)

    def dismiss(self, why: Refusal, concerns: Concerns = everyone) -> None:
        for each in self.sockets:
            if concerns(each.member_id):
                each.end(why)
        self.release_polls(concerns)
