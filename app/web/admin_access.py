"""Who may use the admin's routes, and who may read the metrics, by their bearer token."""

import logging

from fastapi import Request
from pydantic import SecretStr

from app import limits
from app.errors import Refusal
from app.identity import same_secret
from app.web.exchange import token_of
from app.web.service import service_of

log = logging.getLogger(__name__)


def require_admin(request: Request) -> None:
    _require_one_of(request, service_of(request).settings.admin_token)


def require_scraper(request: Request) -> None:
    settings = service_of(request).settings
    _require_one_of(request, settings.admin_token, settings.metrics_token)


def _require_one_of(request: Request, *tokens: SecretStr | None) -> None:
    """A token is tried before it is counted, so wrong ones never shut the admin out."""
    wanted = [token.get_secret_value() for token in tokens if token]
    if not wanted:
        raise Refusal("not_found")
    if not any(same_secret(token_of(request), each) for each in wanted):
        service_of(request).spend_for_address(limits.WRONG_ADMIN_TOKENS, request)
        log.warning("A wrong admin token was refused")
        raise Refusal("bad_token", "admin.error.bad_token")
