"""Who may use the admin's routes, and who may read the metrics, by their bearer token."""

import logging

from fastapi import Request
from pydantic import SecretStr
from starlette.requests import HTTPConnection

from app.base import limits
from app.base.errors import Refusal
from app.base.tokens import same_secret
from app.cluster.node import Node
from app.web.context import address_of, context_of, token_of

log = logging.getLogger(__name__)


def node_of(connection: HTTPConnection) -> Node:
    found: Node = connection.app.state.node
    return found


async def require_admin(request: Request) -> None:
    await _require_one_of(request, context_of(request).settings.admin_token)


async def require_scraper(request: Request) -> None:
    settings = context_of(request).settings
    await _require_one_of(request, settings.admin_token, settings.metrics_token)


async def _require_one_of(request: Request, *tokens: SecretStr | None) -> None:
    wanted = [token.get_secret_value() for token in tokens if token]
    if not wanted:
        raise Refusal("not_found")
    async with context_of(request).guesses.trying(limits.WRONG_ADMIN_TOKENS, address_of(request)):
        if not any(same_secret(token_of(request), each) for each in wanted):
            log.warning("A wrong admin token was refused")
            raise Refusal("bad_token", "admin.error.bad_token")
