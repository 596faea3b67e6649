"""The routes of a finished game's replay."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import HTTPConnection

from app.base import limits
from app.replays import moments
from app.replays.archive import Archive, Recording
from app.replays.exporting import export
from app.replays.playing_on import play_on
from app.replays.schemas import PLAY_ON
from app.rooms.dependencies import admission_of, open_room
from app.web.context import address_of, context_of
from app.web.exchange import body_of, json_response, member_of
from app.web.openapi import documented
from app.web.passphrase import require_passphrase

router = APIRouter(prefix="/api/v1/rooms/{code}/replay")

Start = Annotated[int, Query(ge=0)]
Seat = Annotated[int | None, Query(ge=0)]


def _archive_of(connection: HTTPConnection) -> Archive:
    found: Archive = connection.app.state.archive
    return found


@asynccontextmanager
async def _recording(request: Request, code: str, rate: limits.Rate) -> AsyncIterator[Recording]:
    context = context_of(request)
    with _archive_of(request).pacer.admitted(address_of(request)):
        async with open_room(code, request) as room:
            game = await _archive_of(request).admit(room, partial(member_of, request))
        if game.viewer:
            context.limiter.spend(rate, game.viewer)
        else:
            context.spend_for_address(rate, request)
        yield await _archive_of(request).open(game)


@router.get("", **documented("Replay"))
async def get_replay(request: Request, code: str) -> Response:
    """A finished game's outline and scores. Only a class's room or a locked one needs a token."""
    async with _recording(request, code, limits.REPLAY_PAGES) as recording:
        return json_response(await moments.outline(recording))


@router.get("/moments", **documented("Moments"))
async def get_moments(
    request: Request, code: str, start: Start = 0, seat: Seat = None, hands: bool = False
) -> Response:
    """A page of the table as a seat or a spectator saw it. `hands` adds what every seat saw."""
    async with _recording(request, code, limits.REPLAY_PAGES) as recording:
        return json_response(await moments.moments(recording, start, seat, hands))


@router.get("/events", **documented("MomentEvents"))
async def get_events(request: Request, code: str, start: Start = 0, seat: Seat = None) -> Response:
    """For each of a page of moments, the events that led to it, as a seat or a spectator saw."""
    async with _recording(request, code, limits.REPLAY_PAGES) as recording:
        return json_response(await moments.events(recording, start, seat))


@router.get("/export", **documented("GameFile"))
async def export_game(request: Request, code: str) -> Response:
    """The whole game as a file, which `tenfold verify` checks."""
    async with _recording(request, code, limits.EXPORTS) as recording:
        name = f"tenfold-{recording.game.rules.id}-{recording.game.end['room']['code']}.json"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return StreamingResponse(await export(recording), 200, headers, "application/json")


@router.post("/rooms", **documented("Membership", 201, body="PlayOn"))
async def play_on_from(request: Request, code: str) -> Response:
    """Make a room against bots from a moment, with all that your seat had not seen dealt again."""
    context = context_of(request)
    wanted = await body_of(request, PLAY_ON)
    await require_passphrase(request, wanted.passphrase)
    context.spend_for_address(limits.NEW_ROOMS, request)
    async with _recording(request, code, limits.REPLAY_PAGES) as recording:
        membership = await play_on(recording, wanted, admission_of(request))
    return json_response(membership, 201)
