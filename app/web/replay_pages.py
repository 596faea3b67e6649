"""The page of a replay. It tells no more than the room's own; the rest comes from the API."""

from fastapi import APIRouter, Request, Response

from app.replays.archive import require_finished
from app.rooms.overseen import OverseenRoom
from app.rooms.updates import summary
from app.web.rendering import render
from app.web.service import service_of

router = APIRouter(include_in_schema=False)


@router.api_route("/r/{code}/replay", methods=["GET", "HEAD"])
async def replay_page(request: Request, code: str) -> Response:
    service = service_of(request)
    async with service.room(code, request) as room:
        if isinstance(room, OverseenRoom):
            # The bell may have ended the game while nobody was at the table.
            await room.follow()
        async with room.ledger.reading(check_head=True) as current:
            require_finished(current)
            glance, rules = summary(current, None, service.invite(code)), current.rules
    game = service.rulebooks.describe_with_components(rules)
    link = service.link(service.invited(f"/r/{glance['code']}/replay", code), request)
    return render(request, "replay.html", summary=glance, game=game, link=link)
