"""What waits to be sent on one socket."""

import asyncio
from typing import Protocol

from app.base.errors import Refusal


class Sender(Protocol):
    """A socket, as far as sending goes. Neither method waits for the reader."""

    def send(self, messages: list[bytes]) -> None: ...

    def end(self, why: Refusal) -> None: ...


class Outbox:
    """While an answer is owed, an update waits one turn of the event loop, to go with it."""

    __slots__ = ("_loop", "_messages", "_sender", "member_id", "owes_answer", "seen")

    def __init__(self, member_id: str, sender: Sender) -> None:
        self.member_id = member_id
        self.seen = 0
        """The version of the last update that was put in."""
        self.owes_answer = False
        self._sender, self._loop = sender, asyncio.get_running_loop()
        self._messages: list[bytes] = []

    def put(self, message: bytes) -> None:
        if not self._messages:
            if not self.owes_answer:
                self._sender.send([message])
                return
            self._loop.call_soon(self._flush)
        self._messages.append(message)

    def answer(self, message: bytes) -> None:
        self.owes_answer = False
        self._messages.append(message)
        self._flush()

    def end(self, why: Refusal) -> None:
        # Not at once: the ack of a command with which a member leaves has yet to be put in.
        self._loop.call_soon(self._end, why)

    def _flush(self) -> None:
        messages, self._messages = self._messages, []
        if messages:
            self._sender.send(messages)

    def _end(self, why: Refusal) -> None:
        self._flush()
        self._sender.end(why)
