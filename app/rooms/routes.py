"""The routes of rooms."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, WebSocket

from app.base import limits
from app.rooms import schemas
from app.rooms.dependencies import admission_of, open_room
from app.rooms.live.updates import summary
from app.web.context import context_of, token_of
from app.web.exchange import (
    body_of,
    json_response,
    member_of,
    obey,
    poll,
    secret_link,
)
from app.web.openapi import documented
from app.web.passphrase import require_passphrase
from app.web.sockets import serve_socket

router = APIRouter(prefix="/api/v1")


def _link_response(request: Request, code: str, secret: str) -> Response:
    return json_response(secret_link(request, f"/r/{code}", code, "seat", secret), 201)


@router.post("/rooms", **documented("Membership", 201, body="NewRoom"))
async def make_room(request: Request) -> Response:
    """Make a room. The maker is its host, and has the first seat."""
    context = context_of(request)
    wanted = await body_of(request, schemas.NEW_ROOM)
    await require_passphrase(request, wanted.passphrase)
    context.spend_for_address(limits.NEW_ROOMS, request)
    return json_response(await admission_of(request).create(wanted), 201)


@router.post("/rooms/{code}/members", **documented("Membership", 201, body="NewMember"))
async def join_room(request: Request, code: str) -> Response:
    """Join a room: in a seat if one is free, otherwise as a spectator."""
    context = context_of(request)
    newcomer = await body_of(request, schemas.NEW_MEMBER)
    async with open_room(code, request) as room:
        with context.making_member(request):
            return json_response(await admission_of(request).join(room, newcomer), 201)


@router.post("/rooms/{code}/commands", **documented("Accepted", body="Command"))
async def send_command(request: Request, code: str) -> Response:
    """Send a command. Sending an accepted one again answers with its first version."""
    async with open_room(code, request) as room:
        return await obey(request, room)


@router.get("/rooms/{code}", **documented("Update"))
async def get_update(
    request: Request, code: str, after: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    """The room as you may see it. With `after`, wait up to 25 seconds for a later version."""
    async with open_room(code, request) as room:
        return await poll(request, room, after)


@router.post("/rooms/{code}/hint", **documented("Hint"))
async def take_hint(request: Request, code: str) -> Response:
    """A good move from your own view, and why. The table is told that you took a hint."""
    context = context_of(request)
    async with open_room(code, request) as room:
        member_id = await member_of(request)
        context.limiter.spend(limits.COMMANDS, member_id)
        return json_response(await room.hint(member_id))


@router.get("/rooms/{code}/summary", **documented("Summary"))
async def get_summary(request: Request, code: str) -> Response:
    """A glance at a room, which does not count as being in it. A token is optional."""
    context = context_of(request)
    async with open_room(code, request) as room:
        member_id = await member_of(request) if token_of(request) else None
        async with room.reading_as(member_id) if member_id else room.log.reading() as current:
            return json_response(summary(current, member_id, context.invite(code)))


@router.get("/rooms/{code}/game", **documented("RoomGame"))
async def get_room_game(request: Request, code: str) -> Response:
    """The room's game, with the components and options of its pack. It needs no token."""
    context = context_of(request)
    async with open_room(code, request) as room, room.log.reading() as current:
        return json_response(context.library.describe_with_components(current.rules))


@router.post("/rooms/{code}/recovery-link", **documented("SecretLink", 201))
async def make_recovery_link(request: Request, code: str) -> Response:
    """Your own link, which opens your place on another device as well."""
    context = context_of(request)
    async with open_room(code, request) as room:
        member_id = await member_of(request)
        context.limiter.spend(limits.LINKS, member_id)
        secret = await admission_of(request).recovery_secret(room, member_id, token_of(request))
        return _link_response(request, room.code, secret)


@router.post("/rooms/{code}/seats/{seat}/link", **documented("SecretLink", 201))
async def reissue_seat(request: Request, code: str, seat: int) -> Response:
    """Host: a single-use link to the seat of a player who is away. The table is told."""
    context = context_of(request)
    async with open_room(code, request) as room:
        member_id = await member_of(request)
        context.limiter.spend(limits.LINKS, member_id)
        secret = await admission_of(request).reissue_secret(room, member_id, seat)
        return _link_response(request, room.code, secret)


@router.post("/rooms/{code}/tokens", **documented("Membership", 201, body="Redemption"))
async def redeem_link(request: Request, code: str) -> Response:
    """Trade the secret of either kind of link for a token."""
    context = context_of(request)
    redemption = await body_of(request, schemas.REDEMPTION)
    async with open_room(code, request) as room:
        with context.making_member(request):
            return json_response(await admission_of(request).redeem(room, redemption), 201)


@router.websocket("/rooms/{code}/ws")
async def room_socket(socket: WebSocket, code: str) -> None:
    await serve_socket(socket, partial(open_room, code, socket))
