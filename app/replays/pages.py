"""The page of a replay. It tells no more than the room's own; the rest comes from the API."""

from fastapi import APIRouter, Request, Response

from app.replays.archive import require_finished
from app.rooms.dependencies import open_room
from app.rooms.live.updates import summary
from app.web.context import context_of
from app.web.templates import render

router = APIRouter(include_in_schema=False)


@router.api_route("/r/{code}/replay", methods=["GET", "HEAD"])
async def replay_page(request: Request, code: str) -> Response:
    context = context_of(request)
    async with open_room(code, request) as room:
        # Its organiser may have ended the game while nobody was at the table.
        await room.take_directions()
        async with room.log.reading(check_head=True) as current:
            require_finished(current)
            facts, rules = summary(current, None, context.invite(code)), current.rules
    game = context.library.describe_with_components(rules)
    link = context.link(context.invited(f"/r/{facts['code']}/replay", code), request)
    return render(request, "replay.html", summary=facts, game=game, link=link)
