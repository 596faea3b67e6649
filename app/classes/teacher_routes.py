"""The routes that only a class's teacher may use, and no substitute."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache, partial
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from fastapi import Depends, Query, Request, Response
from pydantic import Field

from app.base import limits
from app.base.codes import grouped
from app.base.errors import Refusal
from app.base.names import clean_text
from app.base.tokens import new_secret
from app.classes.answers import answers_to, asked_in, texts_of
from app.classes.classroom import Classroom
from app.classes.dependencies import ClassesDep, MarkingDep, OpenClass
from app.classes.gradebook.book import Book
from app.classes.gradebook.columns import by_day
from app.classes.gradebook.schemas import Gradebook
from app.classes.homework import progress as homework_progress
from app.classes.homework.schemas import HomeworkProgress
from app.classes.live import admission
from app.classes.live.updates import nicknamed
from app.classes.reports import results
from app.classes.reports.questions import by_answer, who_chose, worded
from app.classes.reports.roster_preview import preview
from app.classes.reports.spreadsheet import Cell, csv_for_excel
from app.classes.reports.standings import records
from app.classes.rosters.columns import Layout
from app.classes.rosters.reading import read_roster
from app.classes.rules import cards, pupils, substitutes
from app.classes.schemas import AskedQuestion, NewRoster, NewSubstitute, PupilCard, RosterPreview
from app.sync.commands import invalid
from app.web.links import secret_link
from app.web.routing import api_router, raw_body
from app.web.schemas import Accepted, SecretLink
from app.web.visitor import MemberId, Visitor, VisitorDep

RECENT_QUESTIONS = 30
# For games that nobody has read yet, such as those of an earlier release.
GRADEBOOK_WAIT_SECONDS = 2

Separator = Literal["comma", "semicolon"]
_CSV: dict[int | str, Any] = {200: {"content": {"text/csv": {}}}}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_Column = Annotated[int, Field(ge=0, lt=limits.ROSTER_COLUMNS)]
# The route checks how many there are, in words that a teacher can read.
_Columns = Annotated[
    list[_Column], Field(json_schema_extra={"maxItems": limits.ROSTER_NAME_COLUMNS})
]


async def _as_teacher(visitor: VisitorDep, live: OpenClass, member_id: MemberId) -> Classroom:
    classroom = await live.arrive_as(member_id, "teacher")
    visitor.spend(limits.PAPERWORK, member_id)
    return classroom


Taught = Annotated[Classroom, Depends(_as_teacher)]


_zone_names = cache(available_timezones)


def _zone(zone: str = "UTC") -> ZoneInfo:
    if zone not in _zone_names():
        raise invalid(["zone"], "Give a time zone's name, such as America/Chicago")
    return ZoneInfo(zone)


Zone = Annotated[ZoneInfo, Depends(_zone)]

router = api_router("/classes/{code}", dependencies=[Depends(_as_teacher)])


@router.post("/substitute-link", status_code=201)
async def make_substitute_link(
    visitor: VisitorDep, live: OpenClass, classroom: Taught, wanted: NewSubstitute
) -> SecretLink:
    """A link that runs this class for a set time. Any earlier one stops working."""
    secret, code = new_secret(), classroom.state.code
    appoint = partial(substitutes.appoint, link_secret=secret, minutes=wanted.minutes)
    await live.change_as(classroom.state.teacher, appoint, "appoint_substitute")
    return secret_link(visitor, f"/c/{code}/teach", code, "substitute", secret)


@router.post("/roster/preview", openapi_extra={"requestBody": {"required": True, "content": _FILE}})
async def preview_roster(
    request: Request,
    visitor: VisitorDep,
    classroom: Taught,
    reading: Annotated[int | None, Query(ge=0)] = None,
    columns: Annotated[_Columns | None, Query()] = None,
    lists: Annotated[int, Query(ge=1)] = 1,
    surname_first: bool = False,
) -> RosterPreview:
    """The names in a class list: text, CSV or a workbook, of up to 1 MiB. Nothing is stored.

    `reading` and `columns` overrule the guess. `lists` and `surname_first` go with `columns`.
    """
    upload = await raw_body(request, limits.ROSTER_BYTES)
    if columns and len(columns) > limits.ROSTER_NAME_COLUMNS:
        raise Refusal("bad_roster", "roster.too_many_columns", most=limits.ROSTER_NAME_COLUMNS)
    if columns and len(columns) % lists:
        raise Refusal("bad_roster", "roster.uneven_lists")
    layout = Layout(columns, lists, surname_first) if columns else None

    def read() -> RosterPreview:
        return preview(read_roster(upload, reading, layout), classroom, visitor.catalogue)

    return await visitor.context.slow_jobs.run(read)


@router.post("/roster")
async def add_roster(live: OpenClass, classroom: Taught, roster: NewRoster) -> Accepted:
    """Add a pupil for each name that the class does not have yet. Nobody is readmitted."""
    if (count := len(roster.names)) > limits.ROSTER_NAMES:
        raise Refusal("bad_roster", "roster.too_many_names", count=count, most=limits.ROSTER_NAMES)
    names = [clean_text(name, limits.ROSTER_NAME_CHARACTERS, "bad_name") for name in roster.names]
    add = partial(pupils.add_roster, names=names, ids=_school_ids(roster))
    return {"version": await live.log.change(add, "add_roster", classroom.state.teacher)}


def _school_ids(roster: NewRoster) -> list[str] | None:
    if roster.school_ids is None:
        return None
    if len(roster.school_ids) != len(roster.names):
        raise invalid(["school_ids"], "Give one for each name")
    most = limits.SCHOOL_ID_CHARACTERS
    try:
        ids = [each.strip() and clean_text(each, most) for each in roster.school_ids]
    except Refusal:
        raise Refusal("bad_roster", "roster.bad_school_id", most=most) from None
    if len(given := [*filter(None, ids)]) != len(set(given)):
        raise Refusal("bad_roster", "roster.repeated_school_id")
    return ids


@router.post("/cards")
async def make_cards(visitor: VisitorDep, live: OpenClass) -> list[PupilCard]:
    """A card for each pupil on the roster, unless removed. Asking again gives the same codes."""
    teacher_id, key = await admission.teacher(visitor.context.members, visitor.token)
    await live.log.change(partial(cards.issue_cards, teacher_key=key), "cards", teacher_id)
    # A QR code takes some milliseconds, and there may be two hundred.
    drawing = partial(_cards, visitor, live.repository.committed, key)
    return await visitor.context.slow_jobs.run(drawing)


def _cards(visitor: Visitor, classroom: Classroom, teacher_key: str) -> list[PupilCard]:
    made: list[PupilCard] = []
    for pupil in classroom.state.pupils:
        if pupil.card and not pupil.removed and (real_name := classroom.text(pupil.real_name)):
            card, code = grouped(cards.card_of(pupil, teacher_key)), classroom.state.code
            link = secret_link(visitor, f"/c/{code}", code, "card", card)
            made.append({**nicknamed(classroom, pupil), **link, "real_name": real_name})
    return made


@router.get("/results.csv", response_class=Response, responses=_CSV)
async def get_results(
    visitor: VisitorDep,
    live: OpenClass,
    marking: MarkingDep,
    zone: Zone,
    by: Literal["pupil", "game", "tournament"] = "pupil",
    separator: Separator = "comma",
) -> Response:
    """The results for a spreadsheet: a row for each pupil, or for each in each game or tournament.

    Excel expects semicolons wherever the decimal mark is a comma.
    """
    classroom, statuses = await live.tables.look(every_game=True)
    if by == "tournament":
        rows = results.by_tournament(classroom, statuses, visitor.catalogue)
    else:
        await marking.catch_up(live)
        layout = results.by_pupil if by == "pupil" else results.by_game
        book = await Book(marking, classroom, zone).gather()
        rows = layout(book, records(classroom, statuses), visitor.catalogue)
    writing = partial(_download, rows, f"{classroom.state.code}-by-{by}", separator)
    return await visitor.context.slow_jobs.run(writing)


@router.get("/gradebook")
async def get_gradebook(
    live: OpenClass,
    marking: MarkingDep,
    zone: Zone,
    pupil: str | None = None,
    date: date | None = None,
) -> Gradebook:
    """Each pupil's totals, with the days of one `pupil` or `date`. Asking begins the reviews."""
    to_read = await marking.catch_up(live, seconds=GRADEBOOK_WAIT_SECONDS)
    book = await Book(marking, await live.current(), zone).gather()
    marking.begin_reviews(live.log.id)
    return await book.overview(to_read, pupil, date.isoformat() if date else None)


@router.get("/gradebook.csv", response_class=Response, responses=_CSV)
async def download_gradebook(
    visitor: VisitorDep,
    live: OpenClass,
    marking: MarkingDep,
    zone: Zone,
    separator: Separator = "comma",
) -> Response:
    """For a spreadsheet: a row for each pupil and date, in the time zone `zone`."""
    await marking.catch_up(live)
    book = await Book(marking, await live.current(), zone).gather()
    marking.begin_reviews(live.log.id)
    rows, name = by_day(book, visitor.catalogue), f"{book.classroom.state.code}-gradebook"
    return await visitor.context.slow_jobs.run(partial(_download, rows, name, separator))


@router.get("/homework")
async def get_homework(
    live: OpenClass, marking: MarkingDep, classroom: Taught, show: str | None = None
) -> HomeworkProgress:
    """The homework that is set, with each pupil's games for the one whose id is `show`."""
    return await homework_progress.of_class(marking, live, classroom, show)


@router.get("/questions/asked")
async def list_asked_questions(visitor: VisitorDep, classroom: Taught) -> list[AskedQuestion]:
    """The last 30 questions, the newest first, each with its tally."""
    store = visitor.context.store
    asked = await asked_in(store, classroom.id, RECENT_QUESTIONS)
    texts, given = await texts_of(store, asked), await answers_to(store, asked)
    return [
        {
            **worded(each, texts, visitor.catalogue),
            "asked_at": each.asked_at,
            "tally": list(map(len, who_chose(each, given))),
        }
        for each in reversed(asked)
    ]


@router.get("/answers.csv", response_class=Response, responses=_CSV)
async def get_answers(
    visitor: VisitorDep, classroom: Taught, separator: Separator = "comma"
) -> Response:
    """For a spreadsheet: a row for each pupil's last answer to each question."""
    store = visitor.context.store
    asked = await asked_in(store, classroom.id)
    texts, given = await texts_of(store, asked), await answers_to(store, asked)
    rows = by_answer(classroom, given, texts, visitor.catalogue)
    # A year's answers are tens of thousands of rows.
    writing = partial(_download, rows, f"{classroom.state.code}-answers", separator)
    return await visitor.context.slow_jobs.run(writing)


def _download(rows: Iterable[Sequence[Cell]], name: str, separator: Separator) -> Response:
    disposition = f'attachment; filename="tenfold-{name}.csv"'
    sheet = csv_for_excel(rows, "," if separator == "comma" else ";")
    return Response(sheet, media_type="text/csv", headers={"Content-Disposition": disposition})


@router.delete("", status_code=204)
async def erase_class(classes: ClassesDep, classroom: Taught) -> None:
    """Delete the class, with its pupils, names, games and results."""
    await classes.erase(classroom.id)
