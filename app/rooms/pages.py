"""A room's pages."""

from fastapi import APIRouter, Request, Response

from app.base.errors import Refusal
from app.base.link_problems import link_problem
from app.rooms.dependencies import open_room
from app.rooms.live.updates import summary
from app.site.pages import render_rules
from app.web.context import context_of
from app.web.exchange import qr_response
from app.web.templates import render

router = APIRouter(include_in_schema=False)


@router.api_route("/r/{code}", methods=["GET", "HEAD"])
async def room_page(request: Request, code: str) -> Response:
    context = context_of(request)
    async with open_room(code, request) as room:
        try:
            async with room.log.reading() as current:
                facts, rules = summary(current, None, context.invite(code)), current.rules
        except Refusal as refusal:
            if refusal.code != "room_failed":
                raise
            # Its host needs the page, to end it.
            stand_in = await room.stand_in()
            facts, rules = summary(stand_in, None, context.invite(code)), stand_in.rules
    game = context.library.describe_with_components(rules)
    link = context.link(context.invited(f"/r/{facts['code']}", code), request)
    only_here = link_problem(link, context.settings) is not None
    return render(request, "room.html", summary=facts, game=game, link=link, only_here=only_here)


@router.get("/r/{code}/qr.svg")
async def room_qr(request: Request, code: str) -> Response:
    async with open_room(code, request) as room:
        return qr_response(request, f"/r/{room.code}", code)


@router.get("/r/{code}/rules")
async def room_rules_page(request: Request, code: str) -> Response:
    async with open_room(code, request) as room, room.log.reading() as current:
        rules, pack = current.rules, current.state.pack
    return render_rules(request, rules, pack)
