"""The pages around the games, and the files that they load."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import QueryParams

from app.base.codes import read_code
from app.base.errors import Refusal
from app.library.schemas import PackLabel
from app.storage.retention import RETIRED_CODE_DAYS
from app.storage.store import CLASSES
from app.web.templates import render
from app.web.visitor import Visitor, VisitorDep
from games.core import AnyGame

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def home(visitor: VisitorDep) -> Response:
    return render(visitor, "home.html", games=visitor.context.library.describe_all())


@router.get("/join")
async def follow_code(visitor: VisitorDep, code: str = "") -> Response:
    context = visitor.context
    # People paste the whole link as often as the code.
    path, _, query = code.partition("#")[0].strip().partition("?")
    typed = path.strip().rstrip("/").rpartition("/")[2]
    async with visitor.trying_code(typed, invite=QueryParams(query).get("invite", "")):
        alias = await context.store.find_code(read_code(typed) or "")
        if alias is None:
            raise Refusal("unknown_room")
    page = f"{context.settings.base_path}/{'c' if alias.kind == CLASSES.kind else 'r'}/{alias.code}"
    return RedirectResponse(f"{page}?invite={context.invite(alias.code)}", 303)


@router.get("/rules/{game_id}")
async def rules_page(visitor: VisitorDep, game_id: str) -> Response:
    rules = visitor.context.library.games.get(game_id)
    if rules is None:
        raise Refusal("not_found")
    return render_rules(visitor, rules, None)


def render_rules(visitor: Visitor, rules: AnyGame, pack: PackLabel | None) -> Response:
    game = visitor.context.library.describe(rules)
    return render(
        visitor, f"rules/{rules.id}.html", game=game, components=rules.components, pack=pack
    )


@router.get("/privacy")
async def privacy(visitor: VisitorDep) -> Response:
    periods = visitor.context.store.retention.periods
    return render(visitor, "privacy.html", periods=periods, code_days=RETIRED_CODE_DAYS)


@router.get("/help")
async def help_page(visitor: VisitorDep) -> Response:
    context = visitor.context
    periods = context.store.retention.periods
    return render(visitor, "help.html", games=list(context.library.games), periods=periods)


@router.get("/api/docs")
async def api_reference(visitor: VisitorDep) -> Response:
    return render(visitor, "api.html", spec=visitor.connection.app.openapi())


@router.get("/static/{name}")
async def asset(request: Request, visitor: VisitorDep, name: str) -> Response:
    return visitor.context.assets.response(name, request.headers.get("accept-encoding", ""))
