"""The security headers of every answer."""

from base64 import b64encode
from hashlib import sha256
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.assets import OLD_BROWSER_SCRIPT

_POLICY = (
    "default-src 'none'; script-src 'self' {}; style-src 'self'; img-src 'self' data:;"
    " font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=(), payment=(), usb=()"),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
]
# Over plain HTTP a browser ignores these, and logs an error to say so.
_OVER_HTTPS = [
    (b"cross-origin-embedder-policy", b"require-corp"),
    (b"cross-origin-opener-policy", b"same-origin"),
]
# Without `includeSubDomains`: a school's other sites are not ours to bind.
_HSTS = (b"strict-transport-security", b"max-age=31536000")


def _admitting(script: str) -> str:
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


def is_https(scope: Scope, public_url: str | None) -> bool:
    """A proxy may not say so, and then the public address does."""
    public = urlsplit(public_url or "")
    is_public = (b"host", public.netloc.encode()) in scope["headers"]
    return scope["scheme"] == "https" or (public.scheme == "https" and is_public)


class SecurityHeaders:
    def __init__(self, app: ASGIApp, public_url: str | None, inline_scripts: list[str]) -> None:
        self._app, self._public_url = app, public_url
        policy = _POLICY.format(" ".join(map(_admitting, (OLD_BROWSER_SCRIPT, *inline_scripts))))
        self._always = [(b"content-security-policy", policy.encode()), *_HEADERS]
        if urlsplit(public_url or "").scheme == "https":
            self._always.append(_HSTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = headers = [*message["headers"], *self._always]
                if is_https(scope, self._public_url):
                    headers += _OVER_HTTPS
                # A school's proxy must not keep one pupil's hand for the next.
                if all(name != b"cache-control" for name, _ in headers):
                    headers += [(b"cache-control", b"no-store"), (b"vary", b"Accept-Language")]
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
