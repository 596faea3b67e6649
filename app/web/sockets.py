"""The websocket half of the wire contract."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.errors import Refusal
from app.live.registry import ChannelT
from app.rooms import commands
from app.web.line import CLOSE_TOO_SLOW, SocketLine
from app.web.service import Acknowledged, service_of

Opening = Callable[[str], AbstractAsyncContextManager[ChannelT]]
Obey = Callable[[ChannelT, str, bytes], Awaitable[Acknowledged]]

HELLO_SECONDS = 10

router = APIRouter(prefix="/api/v1")


@router.websocket("/rooms/{code}/ws")
async def room_socket(socket: WebSocket, code: str) -> None:
    service = service_of(socket)
    await _serve(socket, partial(service.room, code, socket), service.room_command)


@router.websocket("/classes/{code}/ws")
async def class_socket(socket: WebSocket, code: str) -> None:
    service = service_of(socket)
    await _serve(socket, partial(service.classroom, code, socket), service.class_command)


async def _serve(socket: WebSocket, opening: Opening[ChannelT], obey: Obey[ChannelT]) -> None:
    await socket.accept()
    line = SocketLine(socket)
    try:
        # In a task of its own, or every frame would wake all the middleware above it.
        await asyncio.create_task(_converse(socket, line, opening, obey))
    except Refusal as refusal:
        line.end(refusal)
    except TimeoutError:
        line.protocol.close(CLOSE_TOO_SLOW, "no hello")
    except WebSocketDisconnect:
        pass
    finally:
        line.stop_pinging()


async def _converse(
    socket: WebSocket, line: SocketLine, opening: Opening[ChannelT], obey: Obey[ChannelT]
) -> None:
    async with asyncio.timeout(HELLO_SECONDS):
        hello = commands.parse(commands.HELLO, await _receive(line))
    async with opening(hello.token) as channel:
        member_id = await service_of(socket).newcomers.identify(hello.token)
        async with channel.subscription(member_id, hello.after, line) as outbox:
            while True:
                frame = await _receive(line)
                outbox.owes_answer = True
                try:
                    id_, version = await obey(channel, member_id, frame)
                    outbox.answer(orjson.dumps({"type": "ack", "id": id_, "version": version}))
                except Refusal as refusal:
                    outbox.answer(line.error(refusal, _id_in(frame)))


async def _receive(line: SocketLine) -> bytes:
    message = await line.protocol.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect
    return message.get("bytes") or (message.get("text") or "").encode()


def _id_in(frame: bytes) -> str | int | None:
    """The id of a frame that may not be a command at all."""
    with suppress(ValueError, TypeError, KeyError):
        command_id = orjson.loads(frame)["id"]
        if isinstance(command_id, str | int) and len(str(command_id)) <= 200:
            return command_id
    return None
