"""Delivers updates to sockets and to waiting polls."""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

from app.base.errors import Refusal
from app.sync.log import Subject
from app.sync.outbox import Outbox

log = logging.getLogger(__name__)

Concerns = Callable[[str], bool]
"""Whether a change is news to a member."""


class Updates(Protocol):
    """What the viewers of one version are sent."""

    def for_member(self, member_id: str, after: int | None) -> bytes: ...


def everyone(member_id: str) -> bool:
    return True


class Subscribers:
    def __init__(self) -> None:
        self.outboxes: set[Outbox] = set()
        self.polls: dict[asyncio.Future[None], str] = {}

    def publish(
        self, subject: Subject, build: Callable[[], Updates], concerns: Concerns = everyone
    ) -> None:
        updates = None
        for outbox in self.outboxes:
            try:
                subject.admit(outbox.member_id)
                if concerns(outbox.member_id):
                    updates = updates or build()
                    outbox.put(updates.for_member(outbox.member_id, outbox.seen))
                    outbox.seen = subject.version
            except Refusal as refusal:
                outbox.end(refusal)
            except Exception:
                log.exception("An update of %x could not be built", subject.id)
                outbox.end(Refusal("room_failed"))
        self.release_polls(concerns)

    def release_polls(self, concerns: Concerns = everyone) -> None:
        for poll, member_id in self.polls.items():
            if not poll.done() and concerns(member_id):
                poll.set_result(None)

    def dismiss(self, why: Refusal, concerns: Concerns = everyone) -> None:
        for outbox in self.outboxes:
            if concerns(outbox.member_id):
                outbox.end(why)
        self.release_polls(concerns)
