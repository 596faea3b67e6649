"""Delivers a room's updates to its sockets and its waiting polls."""

import asyncio
import logging

from app.errors import Refusal
from app.rooms.outbox import Outbox
from app.rooms.room import Room
from app.rooms.updates import Updates

log = logging.getLogger(__name__)


class Audience:
    def __init__(self) -> None:
        self.outboxes: set[Outbox] = set()
        self.polls: set[asyncio.Future[None]] = set()

    def publish(self, room: Room, updates: Updates) -> None:
        for outbox in self.outboxes:
            try:
                room.admit(outbox.member_id)
                outbox.put(updates.for_member(outbox.member_id, outbox.seen))
                outbox.seen = room.version
            except Refusal as refusal:
                outbox.end(refusal)
            except Exception:
                log.exception("An update of room %x could not be built", room.id)
                outbox.end(Refusal("room_failed"))

    def release_polls(self) -> None:
        for poll in self.polls:
            if not poll.done():
                poll.set_result(None)

    def dismiss(self, why: Refusal) -> None:
        for outbox in self.outboxes:
            outbox.end(why)
        self.release_polls()
