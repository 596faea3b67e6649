"""The websocket half of the wire contract."""

import asyncio
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app import limits
from app.errors import Refusal
from app.rooms import commands
from app.rooms.live import LiveRoom
from app.rooms.outbox import Outbox, TooSlow
from app.web.service import catalogue_of, service_of

HELLO_SECONDS = 10
PING_SECONDS = 5
PING = orjson.dumps({"type": "ping"})
CLOSE_TOO_SLOW = 4408
CLOSE_REPLACED = 4409
# What a send or a receive raises once the other end has gone.
GONE = (WebSocketDisconnect, RuntimeError)

router = APIRouter(prefix="/api/v1")


@router.websocket("/rooms/{code}/ws")
async def room_socket(socket: WebSocket, code: str) -> None:
    await socket.accept()
    with suppress(*GONE):
        try:
            await _converse(socket, code)
        except Refusal as refusal:
            await _close(socket, refusal)
        except TimeoutError:
            await socket.close(CLOSE_TOO_SLOW, "no hello")


async def _converse(socket: WebSocket, code: str) -> None:
    service = service_of(socket)
    async with asyncio.timeout(HELLO_SECONDS):
        hello = commands.parse(commands.HELLO, await _receive(socket))
    async with service.room(code, socket) as room:
        member_id = await service.admission.identify(hello.token)
        async with room.subscription(member_id, hello.after) as outbox:
            # Only the sending is ever cancelled: a command always runs to its commit.
            sending = asyncio.create_task(_send_all(socket, outbox))
            try:
                while True:
                    frame = await _receive(socket)
                    outbox.put(await _answer(socket, room, member_id, frame))
            finally:
                sending.cancel()


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    frame: bytes = message.get("bytes") or (message.get("text") or "").encode()
    return frame


async def _answer(socket: WebSocket, room: LiveRoom, member_id: str, frame: bytes) -> bytes:
    service = service_of(socket)
    try:
        service.limiter.spend(limits.COMMANDS, member_id)
        command = commands.parse(commands.COMMAND, frame)
        version = await service.command(room, member_id, command)
    except Refusal as refusal:
        return _error(socket, refusal, _id_in(frame))
    return orjson.dumps({"type": "ack", "id": command.id, "version": version})


def _id_in(frame: bytes) -> str | int | None:
    """The id of a frame that may not be a command at all."""
    with suppress(ValueError, TypeError, KeyError):
        command_id = orjson.loads(frame)["id"]
        if isinstance(command_id, str | int) and len(str(command_id)) <= 200:
            return command_id
    return None


def _error(socket: WebSocket, refusal: Refusal, command_id: str | int | None) -> bytes:
    error = refusal.body(catalogue_of(socket))
    return orjson.dumps({"type": "error", "id": command_id, "error": error})


async def _send_all(socket: WebSocket, outbox: Outbox) -> None:
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def ping() -> None:
        nonlocal timer
        outbox.put(PING)
        timer = loop.call_later(PING_SECONDS, ping)

    timer = loop.call_later(PING_SECONDS, ping)
    with suppress(*GONE):
        try:
            while True:
                await socket.send_text((await outbox.get()).decode())
        except Refusal as refusal:
            await _close(socket, refusal)
        except TooSlow:
            await socket.close(CLOSE_TOO_SLOW, "too slow")
        finally:
            timer.cancel()


async def _close(socket: WebSocket, refusal: Refusal) -> None:
    await socket.send_text(_error(socket, refusal, None).decode())
    code = CLOSE_REPLACED if refusal.code == "replaced" else 4000 + refusal.status
    await socket.close(code, refusal.code)
