"""Over HTTPS, a cookie from which a page gets its device's token back.

Safari clears what scripts store after a week, but not a cookie that the server set. The cookie
authorises nothing else, so a request that another site causes can do nothing with it.
"""

from typing import Any

from fastapi import Response

from app.base import clock
from app.storage.retention import IDLE_PLAYER_DAYS
from app.web.headers import is_https
from app.web.visitor import Visitor


def _settings(visitor: Visitor) -> dict[str, Any]:
    base_path = visitor.context.settings.base_path
    # With `__Host-` no neighbouring subdomain can plant one, but its path must be the root.
    name = "__Secure-tenfold" if base_path else "__Host-tenfold"
    flags = {"secure": True, "httponly": True, "samesite": "strict"}
    return {"key": name, "path": f"{base_path}/", **flags}


def read(visitor: Visitor) -> str:
    if not _is_from_own_page(visitor):
        return ""
    return visitor.connection.cookies.get(_settings(visitor)["key"], "")


def keep(visitor: Visitor, response: Response, token: str, shared: bool) -> None:
    if shared:
        _replace(response)
        if read(visitor) == token:
            clear(visitor, response, token)
    elif _is_from_own_page(visitor):
        seconds = IDLE_PLAYER_DAYS * clock.DAY // clock.SECOND
        _replace(response).set_cookie(value=token, max_age=seconds, **_settings(visitor))


def clear(visitor: Visitor, response: Response, token: str) -> None:
    """Not the cookie of someone else, who has only lent their browser."""
    _replace(response)
    if _is_from_own_page(visitor) and read(visitor) in ("", token):
        response.delete_cookie(**_settings(visitor))


def _replace(response: Response) -> Response:
    del response.headers["set-cookie"]
    return response


def _is_from_own_page(visitor: Visitor) -> bool:
    """Or another site's form could swap the cookie for that of a key which the site holds."""
    connection = visitor.connection
    if not is_https(connection.scope, visitor.context.settings.public_url):
        return False
    if site := connection.headers.get("sec-fetch-site"):
        return site == "same-origin"
    own = f"https://{connection.headers.get('host')}", visitor.context.settings.public_url or ""
    origin = connection.headers.get("origin")
    return origin is None or any(f"{each}/".startswith(f"{origin}/") for each in own)
