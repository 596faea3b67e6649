"""The websocket half of the wire contract."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Protocol

import orjson
from fastapi import WebSocket, WebSocketDisconnect

from app.base.errors import Refusal
from app.sync.commands import HELLO, parse
from app.sync.live import AnyLive
from app.sync.outbox import Sender
from app.web.context import Context, catalogue_of, context_of

Opening = Callable[[str], AbstractAsyncContextManager[AnyLive]]
"""Opens the room or class, given the hello's token."""

EXTENSION = "tenfold.sender"
HELLO_SECONDS = 10


class Socket(Sender, Protocol):
    """What the transport gives each socket, under `EXTENSION`."""

    async def receive(self) -> bytes: ...

    def error(self, refusal: Refusal, command_id: str | int | None) -> bytes: ...

    def close_as_too_slow(self, reason: str) -> None: ...

    def stop_pinging(self) -> None: ...


async def serve_socket(socket: WebSocket, opening: Opening) -> None:
    await socket.accept()
    sender: Socket = socket.scope["extensions"][EXTENSION]["make"](catalogue_of(socket))
    try:
        # In a task of its own, or every frame would wake all the middleware above it.
        await asyncio.create_task(converse(context_of(socket), sender, opening))
    except Refusal as refusal:
        sender.end(refusal)
    except TimeoutError:
        sender.close_as_too_slow("no hello")
    except WebSocketDisconnect:
        pass
    finally:
        sender.stop_pinging()


async def converse(context: Context, sender: Socket, opening: Opening) -> None:
    async with asyncio.timeout(HELLO_SECONDS):
        hello = parse(HELLO, await sender.receive())
    async with opening(hello.token) as live:
        member_id = await context.members.identify(hello.token)
        async with live.subscription(member_id, hello.after, sender) as outbox:
            while True:
                frame = await sender.receive()
                outbox.owes_answer = True
                try:
                    id_, version = await context.obey(live, member_id, frame)
                    outbox.answer(orjson.dumps({"type": "ack", "id": id_, "version": version}))
                except Refusal as refusal:
                    outbox.answer(sender.error(refusal, _id_in(frame)))


def _id_in(frame: bytes) -> str | int | None:
    """The id of a frame that may not be a command at all."""
    with suppress(ValueError, TypeError, KeyError):
        command_id = orjson.loads(frame)["id"]
        if isinstance(command_id, str | int) and len(str(command_id)) <= 200:
            return command_id
    return None
