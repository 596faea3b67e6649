"""The pages of classes: the teacher's, the projector's and the pupil's."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from app.base.codes import read_code
from app.base.link_problems import link_problem
from app.classes.dependencies import open_class
from app.classes.live.updates import summary
from app.classes.rules.setup import FOR_READERS
from app.classes.schemas import ClassSummary
from app.classes.state import ClassSettings
from app.web.context import context_of
from app.web.exchange import qr_response
from app.web.templates import render

router = APIRouter(include_in_schema=False)


@router.api_route("/teach", methods=["GET", "HEAD"])
async def teachers_home(request: Request) -> Response:
    return _render(request, "teach.html", "teach", None, _offered(request))


@router.api_route("/c/{code}", methods=["GET", "HEAD"])
async def pupils_page(request: Request, code: str) -> Response:
    return _render(request, "class.html", "pupil", await _summary(request, code))


@router.get("/c/{code}/teach")
async def dashboard(request: Request, code: str) -> Response:
    facts = await _summary(request, code)
    return _render(request, "class.html", "dashboard", facts, _offered(request))


@router.get("/c/{code}/projector")
async def projector(request: Request, code: str) -> Response:
    return _render(request, "class.html", "projector", await _summary(request, code))


@router.get("/c/{code}/qr.svg")
async def class_qr(request: Request, code: str) -> Response:
    facts = await _summary(request, code)
    return qr_response(request, f"/c/{facts['code']}", code)


async def _summary(request: Request, code: str) -> ClassSummary:
    """It names the code that was asked for, so that an old one does not give away the new."""
    context = context_of(request)
    async with open_class(code, request) as live:
        return summary(await live.current(), read_code(code) or "", context.invite(code))


def _offered(request: Request) -> dict[str, Any]:
    """What a teacher chooses from."""
    library = context_of(request).library
    return {
        "games": library.describe_all(),
        "pack_options": {
            game: {pack.id: pack.rules.options for pack in library.packs.for_game(game).values()}
            for game in library.games
        },
        "usual_settings": {
            "ordinary": ClassSettings(),
            "young": replace(ClassSettings(young_readers=True), **FOR_READERS[True]),
        },
    }


def _render(
    request: Request,
    template: str,
    bundle: str,
    facts: ClassSummary | None,
    offered: dict[str, Any] | None = None,
) -> Response:
    context = context_of(request)
    site = context.link("", request)
    return render(
        request,
        template,
        bundle=bundle,
        summary=facts,
        offered=offered,
        game_ids=list(context.library.games),
        site=site,
        only_here=link_problem(site, context.settings) is not None,
    )
