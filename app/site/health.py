"""For load balancers and container health checks."""

from fastapi import APIRouter, Request

from app.base.errors import Refusal
from app.web.context import context_of

router = APIRouter()


@router.get("/healthz")
async def alive() -> dict[str, str]:
    """200 while the process runs."""
    return {"status": "ok"}


@router.get("/readyz")
async def ready(request: Request) -> dict[str, str]:
    """200 while the database answers and stores changes."""
    store = context_of(request).store
    await store.ping()
    if not await store.writer.can_store():
        raise Refusal("unavailable")
    return {"status": "ok"}
