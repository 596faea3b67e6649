"""The page that checks a school's network, and what it talks to. Nothing is stored."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect

from app.base import limits
from app.base.errors import Refusal
from app.web.templates import render
from app.web.visitor import VisitorDep

router = APIRouter(include_in_schema=False)

# As long as a real poll, so that a proxy which would cut one cuts this too.
HOLD_SECONDS: float = limits.POLL_SECONDS
ANSWER_SECONDS = 10

_held: set[object] = set()


@contextmanager
def _holding() -> Iterator[None]:
    if len(_held) >= limits.HELD_CHECKS:
        raise Refusal("too_many_connections", "check.busy")
    _held.add(ticket := object())
    try:
        yield
    finally:
        _held.remove(ticket)


@router.get("/check")
async def check_page(visitor: VisitorDep) -> Response:
    return render(visitor, "check.html", seconds=HOLD_SECONDS)


# Under /api/v1, so that a proxy treats these as it treats a game's requests.
@router.get("/api/v1/check")
async def check_request(visitor: VisitorDep, hold: bool = False) -> dict[str, bool]:
    if hold:
        with _holding(), suppress(TimeoutError):
            await asyncio.wait_for(visitor.context.closing.wait(), HOLD_SECONDS)
            raise Refusal("unavailable")
    return {"tenfold": True}


@router.websocket("/api/v1/check/ws")
async def check_socket(socket: WebSocket) -> None:
    """Greets, answers one message, and closes."""
    await socket.accept()
    # What a send or a receive raises once the other end has gone.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            with _holding(), suppress(TimeoutError):
                await socket.send_text("open")
                await asyncio.wait_for(socket.receive(), HOLD_SECONDS + ANSWER_SECONDS)
                await socket.send_text("alive")
        except Refusal:
            await socket.send_text("busy")
        await socket.close()
