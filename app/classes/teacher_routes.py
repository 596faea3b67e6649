"""The routes that only a class's teacher may use."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response

from app.base import limits
from app.base.codes import CARD_LENGTH, grouped, new_code
from app.base.names import clean_text
from app.classes import schemas
from app.classes.classroom import Classroom
from app.classes.dependencies import admission_of, classes_of, open_class
from app.classes.live.classroom import LiveClass
from app.classes.live.updates import nicknamed
from app.classes.reports import results
from app.classes.reports.spreadsheet import csv_for_excel
from app.classes.reports.standings import records
from app.classes.rosters import read_roster
from app.classes.rules import cards, pupils
from app.classes.schemas import PupilCard, RosterPreview
from app.web.context import catalogue_of, context_of, token_of
from app.web.exchange import body_of, json_response, member_of, raw_body, secret_link
from app.web.openapi import documented, file_body
from app.web.schemas import Accepted

router = APIRouter(prefix="/api/v1/classes/{code}")


@asynccontextmanager
async def _own_class(request: Request, code: str) -> AsyncIterator[tuple[LiveClass, Classroom]]:
    context = context_of(request)
    async with open_class(code, request) as live:
        member_id = await member_of(request)
        classroom = await live.arrive_as(member_id, "teacher")
        context.limiter.spend(limits.PAPERWORK, member_id)
        yield live, classroom


@router.post("/projector-link", **documented("SecretLink", 201))
async def make_projector_link(request: Request, code: str) -> Response:
    """The projector's page. Its secret is a token that can only look."""
    async with _own_class(request, code) as (_, classroom):
        admission = admission_of(request)
        secret = await admission.projector_token(classroom, token_of(request))
    path = f"/c/{classroom.state.code}/projector"
    return json_response(secret_link(request, path, classroom.state.code, "token", secret), 201)


@router.post("/members/{member}/link", **documented("SecretLink", 201))
async def make_seat_code(request: Request, code: str, member: str) -> Response:
    """A single-use code that moves the pupils of an absent device, and their seat, to another."""
    async with _own_class(request, code) as (live, classroom):
        secret = new_code(CARD_LENGTH)
        issue = partial(cards.issue_link, member_id=member, code=secret)
        await live.log.change(issue, "issue_link", classroom.state.teacher)
    path = f"/c/{classroom.state.code}"
    return json_response(
        secret_link(request, path, classroom.state.code, "card", grouped(secret)), 201
    )


@router.post("/roster/preview", **documented("RosterPreview") | file_body())
async def preview_roster(request: Request, code: str) -> Response:
    """The names in a class list: text, CSV or xlsx, of up to 1 MiB. Nothing is stored."""
    async with _own_class(request, code) as (_, classroom):
        upload = await raw_body(request, limits.ROSTER_BYTES)
        roster = await context_of(request).slow_jobs.run(partial(read_roster, upload))
    listed = [classroom.text(pupil.real_name) for pupil in classroom.state.pupils]
    preview = RosterPreview(
        names=roster.names,
        new=len(pupils.not_yet_listed(roster.names, listed)),
        skipped=roster.skipped,
        dropped_columns=roster.dropped_columns,
    )
    return json_response(preview)


@router.post("/roster", **documented("Accepted", body="NewRoster"))
async def add_roster(request: Request, code: str) -> Response:
    """Add a pupil for each name that the class does not have yet."""
    async with _own_class(request, code) as (live, classroom):
        roster = await body_of(request, schemas.NEW_ROSTER, limits.ROSTER_BYTES)
        names = [
            clean_text(name, limits.ROSTER_NAME_CHARACTERS, "bad_name") for name in roster.names
        ]
        add = partial(pupils.add_roster, names=names)
        version = await live.log.change(add, "add_roster", classroom.state.teacher)
    return json_response(Accepted(version=version))


@router.post("/cards", **documented("PupilCards"))
async def make_cards(request: Request, code: str) -> Response:
    """A card for each pupil on the roster. Asking again gives the same codes."""
    async with _own_class(request, code) as (live, _):
        teacher_id, key = await admission_of(request).teacher(token_of(request))
        await live.log.change(partial(cards.issue_cards, teacher_key=key), "cards", teacher_id)
        classroom = live.repository.committed
    # A QR code takes some milliseconds, and there may be two hundred.
    drawing = partial(_cards, request, classroom, key)
    return json_response(await context_of(request).slow_jobs.run(drawing))


def _cards(request: Request, classroom: Classroom, teacher_key: str) -> list[PupilCard]:
    made: list[PupilCard] = []
    for pupil in classroom.state.pupils:
        if pupil.card and (real_name := classroom.text(pupil.real_name)):
            card = grouped(cards.card_of(pupil, teacher_key))
            code = classroom.state.code
            link = secret_link(request, f"/c/{code}", code, "card", card)
            made.append({**nicknamed(classroom, pupil), **link, "real_name": real_name})
    return made


@router.get("/results.csv", **documented(None))
async def get_results(
    request: Request,
    code: str,
    by: Literal["pupil", "game"] = "pupil",
    separator: Literal["comma", "semicolon"] = "comma",
) -> Response:
    """The results for a spreadsheet: a row for each pupil, or for each pupil in each game.

    Excel expects semicolons wherever the decimal mark is a comma.
    """
    async with _own_class(request, code) as (live, _):
        classroom, statuses = await live.tables.look(every_game=True)
    layout = results.by_pupil if by == "pupil" else results.by_game
    rows = layout(classroom, records(classroom, statuses), catalogue_of(request))
    disposition = f'attachment; filename="tenfold-{classroom.state.code}-by-{by}.csv"'
    sheet = csv_for_excel(rows, "," if separator == "comma" else ";")
    return Response(sheet, media_type="text/csv", headers={"Content-Disposition": disposition})


@router.delete("", **documented(None, 204))
async def erase_class(request: Request, code: str) -> Response:
    """Delete the class, with its pupils, names, games and results."""
    async with _own_class(request, code) as (_, classroom):
        await classes_of(request).erase(classroom.id)
    return Response(status_code=204)
