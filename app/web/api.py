"""The HTTP half of the wire contract."""

from functools import partial
from typing import Annotated, TypeVar

import orjson
import segno
from fastapi import APIRouter, Query, Request, Response
from pydantic import TypeAdapter

from app import limits
from app.rooms import commands
from app.rooms.updates import summary
from app.rooms.wire import Accepted, SecretLink
from app.web.schema import documented
from app.web.service import service_of

T = TypeVar("T")

router = APIRouter(prefix="/api/v1")


def json_response(body: object, status: int = 200) -> Response:
    return Response(orjson.dumps(body), status, media_type="application/json")


async def _body(request: Request, shape: TypeAdapter[T]) -> T:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.BODY_BYTES:
            break
    return commands.parse(shape, body)


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def _member(request: Request) -> str:
    return await service_of(request).admission.identify(_token(request))


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _link_response(request: Request, code: str, secret: str) -> Response:
    # In the fragment, which browsers send to no server and no proxy logs.
    link = f"{service_of(request).room_link(code, request)}#seat={secret}"
    qr = segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True)
    return json_response(SecretLink(secret=secret, link=link, qr=qr), 201)


@router.get("/games", **documented("Games"))
async def list_games(request: Request) -> Response:
    """The games on this server."""
    return json_response(service_of(request).rulebooks.describe_all())


@router.post("/rooms", **documented("Membership", 201, body="NewRoom"))
async def make_room(request: Request) -> Response:
    """Make a room. The maker is its host, and has the first seat."""
    service = service_of(request)
    service.spend_for_address(limits.NEW_ROOMS, request)
    return json_response(
        await service.admission.create(await _body(request, commands.NEW_ROOM)), 201
    )


@router.post("/rooms/{code}/members", **documented("Membership", 201, body="NewMember"))
async def join_room(request: Request, code: str) -> Response:
    """Join a room: in a seat if one is free, otherwise as a spectator."""
    service = service_of(request)
    newcomer = await _body(request, commands.NEW_MEMBER)
    async with service.room(code, request) as room:
        service.spend_for_address(limits.NEW_MEMBERS, request)
        return json_response(await service.admission.join(room, newcomer), 201)


@router.post("/rooms/{code}/commands", **documented("Accepted", body="Command"))
async def send_command(request: Request, code: str) -> Response:
    """Send a command. Sending an accepted one again answers with its first version."""
    service = service_of(request)
    async with service.room(code, request) as room:
        member_id = await _member(request)
        service.limiter.spend(limits.COMMANDS, member_id)
        version = await service.command(room, member_id, await _body(request, commands.COMMAND))
    return json_response(Accepted(version=version))


@router.get("/rooms/{code}", **documented("Update"))
async def get_update(
    request: Request, code: str, after: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    """The room as you may see it. With `after`, wait up to 25 seconds for a later version."""
    async with service_of(request).room(code, request) as room:
        update = await room.poll(await _member(request), after, partial(_hang_up, request))
    return Response(update, media_type="application/json")


@router.get("/rooms/{code}/summary", **documented("Summary"))
async def get_summary(request: Request, code: str) -> Response:
    """A glance at a room, which does not count as being in it. A token is optional."""
    async with service_of(request).room(code, request) as room:
        member_id = await _member(request) if _token(request) else None
        async with room.reading_as(member_id) if member_id else room.ledger.reading() as current:
            return json_response(summary(current, member_id))


@router.get("/rooms/{code}/game", **documented("RoomGame"))
async def get_room_game(request: Request, code: str) -> Response:
    """The room's game, with the components and options of its pack. It needs no token."""
    service = service_of(request)
    async with service.room(code, request) as room, room.ledger.reading() as current:
        return json_response(service.rulebooks.describe_with_components(current.rules))


@router.post("/rooms/{code}/recovery-link", **documented("SecretLink", 201))
async def make_recovery_link(request: Request, code: str) -> Response:
    """Your own link, which opens your place on another device as well."""
    service = service_of(request)
    async with service.room(code, request) as room:
        member_id = await _member(request)
        service.limiter.spend(limits.LINKS, member_id)
        secret = await service.admission.recovery_secret(room, member_id, _token(request))
        return _link_response(request, room.ledger.code, secret)


@router.post("/rooms/{code}/seats/{seat}/link", **documented("SecretLink", 201))
async def reissue_seat(request: Request, code: str, seat: int) -> Response:
    """Host: a single-use link to the seat of a player who is away. The table is told."""
    service = service_of(request)
    async with service.room(code, request) as room:
        member_id = await _member(request)
        service.limiter.spend(limits.LINKS, member_id)
        secret = await service.admission.reissue_secret(room, member_id, seat)
        return _link_response(request, room.ledger.code, secret)


@router.post("/rooms/{code}/tokens", **documented("Membership", 201, body="Redemption"))
async def redeem_link(request: Request, code: str) -> Response:
    """Trade the secret of either kind of link for a token."""
    service = service_of(request)
    redemption = await _body(request, commands.REDEMPTION)
    async with service.room(code, request) as room:
        service.spend_for_address(limits.NEW_MEMBERS, request)
        return json_response(await service.admission.redeem(room, redemption), 201)
