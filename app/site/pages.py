"""The pages around the games, and the files that they load."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import QueryParams

from app.base.codes import read_code
from app.base.errors import Refusal
from app.library.schemas import PackLabel
from app.storage.retention import RETIRED_CODE_DAYS
from app.storage.store import CLASSES
from app.web.context import context_of
from app.web.templates import render
from games.core import AnyGame

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> Response:
    return render(request, "home.html", games=context_of(request).library.describe_all())


@router.get("/join")
async def follow_code(request: Request, code: str = "") -> Response:
    context = context_of(request)
    # People paste the whole link as often as the code.
    path, _, query = code.partition("#")[0].strip().partition("?")
    typed = path.strip().rstrip("/").rpartition("/")[2]
    async with context.trying_code(typed, request, invite=QueryParams(query).get("invite", "")):
        alias = await context.store.find_code(read_code(typed) or "")
        if alias is None:
            raise Refusal("unknown_room")
    page = f"{context.settings.base_path}/{'c' if alias.kind == CLASSES.kind else 'r'}/{alias.code}"
    return RedirectResponse(context.invited(page, alias.code), 303)


@router.get("/rules/{game_id}")
async def rules_page(request: Request, game_id: str) -> Response:
    rules = context_of(request).library.games.get(game_id)
    if rules is None:
        raise Refusal("not_found")
    return render_rules(request, rules, None)


def render_rules(request: Request, rules: AnyGame, pack: PackLabel | None) -> Response:
    game = context_of(request).library.describe(rules)
    return render(
        request, f"rules/{rules.id}.html", game=game, components=rules.components, pack=pack
    )


@router.get("/privacy")
async def privacy(request: Request) -> Response:
    periods = context_of(request).store.retention.periods
    return render(request, "privacy.html", periods=periods, code_days=RETIRED_CODE_DAYS)


@router.get("/help")
async def help_page(request: Request) -> Response:
    context = context_of(request)
    periods = context.store.retention.periods
    return render(request, "help.html", games=list(context.library.games), periods=periods)


@router.get("/api/docs")
async def api_reference(request: Request) -> Response:
    return render(request, "api.html", spec=request.app.openapi())


@router.get("/static/{name}")
async def asset(request: Request, name: str) -> Response:
    return context_of(request).assets.response(name, request.headers.get("accept-encoding", ""))
