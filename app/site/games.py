"""The routes that describe the games."""

from fastapi import APIRouter, Request, Response

from app.base.errors import Refusal
from app.i18n.catalogue import PARTS
from app.web.context import catalogue_of, context_of
from app.web.exchange import (
    json_response,
)
from app.web.openapi import documented

router = APIRouter(prefix="/api/v1")


@router.get("/games", **documented("Games"))
async def list_games(request: Request) -> Response:
    """The games on this server."""
    return json_response(context_of(request).library.describe_all())


@router.get("/games/{game_id}/{part}-words", include_in_schema=False)
async def part_words(request: Request, game_id: str, part: str) -> Response:
    if part not in PARTS:
        raise Refusal("not_found")
    rules = context_of(request).library.current(game_id)
    return json_response(catalogue_of(request).for_part(part, rules.id))
