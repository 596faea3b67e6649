"""The pages, and the files that they load."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import QueryParams

from app.codes import read_code
from app.errors import Refusal
from app.reach import link_problem
from app.rooms.state import PackLabel
from app.rooms.updates import summary
from app.storage.store import CLASSES
from app.web.exchange import qr_response
from app.web.rendering import render
from app.web.service import service_of
from games.core import AnyGame

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> Response:
    return render(request, "home.html", games=service_of(request).rulebooks.describe_all())


@router.get("/join")
async def follow_code(request: Request, code: str = "") -> Response:
    service = service_of(request)
    # People paste the whole link as often as the code.
    path, _, query = code.partition("#")[0].strip().partition("?")
    typed = path.strip().rstrip("/").rpartition("/")[2]
    async with service.trying_code(typed, request, invite=QueryParams(query).get("invite", "")):
        alias = await service.store.find_code(read_code(typed) or "")
        if alias is None:
            raise Refusal("unknown_room")
    page = f"{service.settings.base_path}/{'c' if alias.kind == CLASSES.kind else 'r'}/{alias.code}"
    return RedirectResponse(service.invited(page, alias.code), 303)


@router.api_route("/r/{code}", methods=["GET", "HEAD"])
async def room_page(request: Request, code: str) -> Response:
    service = service_of(request)
    async with service.room(code, request) as room:
        try:
            async with room.ledger.reading() as current:
                glance, rules = summary(current, None, service.invite(code)), current.rules
        except Refusal as refusal:
            if refusal.code != "room_failed":
                raise
            # Its host needs the page, to end it.
            stand_in = await room.stand_in()
            glance, rules = summary(stand_in, None, service.invite(code)), stand_in.rules
    game = service.rulebooks.describe_with_components(rules)
    link = service.link(service.invited(f"/r/{glance['code']}", code), request)
    only_here = link_problem(link, service.settings) is not None
    return render(request, "room.html", summary=glance, game=game, link=link, only_here=only_here)


@router.get("/r/{code}/qr.svg")
async def room_qr(request: Request, code: str) -> Response:
    async with service_of(request).room(code, request) as room:
        return qr_response(request, f"/r/{room.ledger.code}", code)


@router.get("/rules/{game_id}")
async def rules_page(request: Request, game_id: str) -> Response:
    rules = service_of(request).games.get(game_id)
    if rules is None:
        raise Refusal("not_found")
    return _render_rules(request, rules, None)


@router.get("/r/{code}/rules")
async def room_rules_page(request: Request, code: str) -> Response:
    async with service_of(request).room(code, request) as room, room.ledger.reading() as current:
        rules, pack = current.rules, current.state.pack
    return _render_rules(request, rules, pack)


def _render_rules(request: Request, rules: AnyGame, pack: PackLabel | None) -> Response:
    game = service_of(request).rulebooks.describe(rules)
    return render(
        request, f"rules/{rules.id}.html", game=game, components=rules.components, pack=pack
    )


@router.get("/help")
async def help_page(request: Request) -> Response:
    service = service_of(request)
    periods = service.store.retention.periods
    return render(request, "help.html", games=list(service.games), periods=periods)


@router.get("/api/docs")
async def api_reference(request: Request) -> Response:
    return render(request, "api.html", spec=request.app.openapi())


@router.get("/static/{name}")
async def asset(request: Request, name: str) -> Response:
    return service_of(request).assets.response(name, request.headers.get("accept-encoding", ""))
