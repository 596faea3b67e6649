"""Turns whatever went wrong into the contract's error, or into a friendly page."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.base import metrics
from app.base.errors import Refusal
from app.sync.commands import invalid
from app.web.guesses import QueueFull
from app.web.templates import render
from app.web.visitor import Visitor

HANDLED = (Refusal, RequestValidationError, HTTPException, ClientDisconnect)


async def explain(request: Request, failure: Exception) -> Response:
    refusal, visitor = _as_refusal(failure), Visitor(request)
    metrics.REFUSALS.labels(refusal.code).inc()
    error = refusal.body(visitor.catalogue)
    response: Response = JSONResponse({"error": error}, refusal.status)
    if visitor.wants_page:
        page = "queue.html" if isinstance(refusal, QueueFull) else "error.html"
        typed = request.query_params.get("code") or request.path_params.get("code", "")
        mistyped = typed if refusal.code in ("unknown_room", "unknown_class") else ""
        response = render(visitor, page, refusal.status, error=error, mistyped=mistyped)
    if isinstance(failure, HTTPException):
        response.headers.update(failure.headers or {})
    if refusal.status in (429, 503):
        response.headers["Retry-After"] = "1"
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _as_refusal(failure: Exception) -> Refusal:
    match failure:
        case Refusal():
            return failure
        case RequestValidationError():
            first = failure.errors()[0]
            return invalid(first["loc"][1:], first["msg"])
        case HTTPException(status_code=404):
            return Refusal("not_found")
        case HTTPException(status_code=405):
            return Refusal("method_not_allowed")
    return Refusal("malformed")
