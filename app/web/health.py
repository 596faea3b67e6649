"""For load balancers and container health checks."""

from fastapi import APIRouter, Request

from app.web.service import service_of

router = APIRouter()


@router.get("/healthz")
async def alive() -> dict[str, str]:
    """200 while the process runs."""
    return {"status": "ok"}


@router.get("/readyz")
async def ready(request: Request) -> dict[str, str]:
    """200 while the database answers."""
    await service_of(request).store.ping()
    return {"status": "ok"}
