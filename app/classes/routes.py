"""The routes of classes: those that pupils use, and making and following one."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, WebSocket

from app.base import limits
from app.base.codes import CARD_LENGTH, read_code
from app.classes import schemas
from app.classes.dependencies import admission_of, open_class
from app.classes.live.updates import summary
from app.classes.reports.progress import progress
from app.classes.rules.setup import read_choice
from app.library.lessons import propose
from app.web.context import context_of, token_of
from app.web.exchange import body_of, json_response, member_of, obey, poll
from app.web.openapi import documented
from app.web.passphrase import require_passphrase
from app.web.sockets import serve_socket

router = APIRouter(prefix="/api/v1")


@router.get("/games/{game}/lesson", **documented("Proposal"))
async def propose_lesson(
    request: Request,
    game: str,
    table_size: int,
    minutes: Annotated[schemas.LessonMinutes, Query()] = 45,
    young_readers: bool = False,
    pack: str | None = None,
) -> Response:
    """The options that fit a lesson, and how to divide its time."""
    asked = schemas.GameRequest(game=game, table_size=table_size, pack=pack)
    _, rules = read_choice(asked, context_of(request).library)
    return json_response(propose(rules, table_size, minutes, young_readers))


@router.post("/classes", **documented("TeacherPass", 201, body="NewClass"))
async def make_class(request: Request) -> Response:
    """Make a class. Send a teacher's key as the token to add it to theirs, or get a new key."""
    context = context_of(request)
    wanted = await body_of(request, schemas.NEW_CLASS)
    # A token stands in for the passphrase, and is refused below unless it is a teacher's key.
    if not token_of(request):
        await require_passphrase(request, wanted.passphrase)
    context.spend_for_address(limits.NEW_ROOMS, request)
    return json_response(await admission_of(request).create(wanted, token_of(request)), 201)


@router.get("/classes", **documented("OwnClasses"))
async def list_classes(request: Request) -> Response:
    """Teacher: your classes, the newest first."""
    return json_response(await admission_of(request).classes_of(token_of(request)))


@router.post("/classes/{code}/members", **documented("PupilPass", 201, body="NewPupil"))
async def join_class(request: Request, code: str) -> Response:
    """Join as a new pupil or, with a card or a seat's code, as the pupil that it names."""
    context = context_of(request)
    pupil = await body_of(request, schemas.NEW_PUPIL)
    async with open_class(code, request) as live:
        if pupil.card is None:
            with context.making_member(request):
                return json_response(await admission_of(request).join(live, code, pupil), 201)
        async with context.trying_card(code, pupil.card, request):
            if card := read_code(pupil.card, CARD_LENGTH):
                # Not by address: one pupil's guesses must not use up the school's allowance.
                context.limiter.spend(limits.LINKS, f"{live.log.id} {card}")
            return json_response(await admission_of(request).join(live, code, pupil), 201)


@router.post("/classes/{code}/commands", **documented("Accepted", body="ClassCommand"))
async def send_class_command(request: Request, code: str) -> Response:
    """Send a command. Sending an accepted one again answers with its first version."""
    async with open_class(code, request) as live:
        return await obey(request, live)


@router.get("/classes/{code}", **documented("ClassUpdate"))
async def get_class_update(
    request: Request, code: str, after: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    """The class as you may see it. With `after`, wait up to 25 seconds for news."""
    async with open_class(code, request) as live:
        return await poll(request, live, after)


@router.get("/classes/{code}/summary", **documented("ClassSummary"))
async def get_class_summary(request: Request, code: str) -> Response:
    """A glance at a class. It needs no token."""
    context = context_of(request)
    async with open_class(code, request) as live:
        classroom = await live.current()
    return json_response(summary(classroom, read_code(code) or "", context.invite(code)))


@router.get("/classes/{code}/progress", **documented("Progress"))
async def get_progress(request: Request, code: str) -> Response:
    """Teacher or projector: how every table stands, and the standings across rounds."""
    context = context_of(request)
    async with open_class(code, request) as live:
        member_id = await member_of(request)
        context.limiter.spend(limits.COMMANDS, member_id)
        await live.arrive_as(member_id, "teacher", "projector")
        return json_response(progress(*await live.tables.look(every_game=True)))


@router.websocket("/classes/{code}/ws")
async def class_socket(socket: WebSocket, code: str) -> None:
    await serve_socket(socket, partial(open_class, code, socket))
