"""Puts the routes together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.admin import metrics
from app.admin import routes as admin_routes
from app.classes import pages as class_pages
from app.classes import routes as class_routes
from app.classes import teacher_routes
from app.replays import pages as replay_pages
from app.replays import routes as replay_routes
from app.rooms import pages as room_pages
from app.rooms import routes as room_routes
from app.server.api_shapes import ANSWERS, REQUESTS
from app.server.service import Service
from app.site import check, games, health, lessons, pages
from app.web import errors, openapi
from app.web.headers import SecurityHeaders
from app.web.subpath import SubPath
from app.web.templates import VERSION

log = logging.getLogger(__name__)

_ROUTERS = [
    feature.router
    for feature in (
        games,
        room_routes,
        class_routes,
        teacher_routes,
        health,
        pages,
        room_pages,
        lessons,
        class_pages,
        check,
        replay_routes,
        replay_pages,
    )
]


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            shapes = REQUESTS | ANSWERS
            super().openapi()["components"] = {
                "schemas": openapi.definitions(shapes, "#/components/schemas/"),
                "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            }
        return super().openapi()


def create_app(service: Service) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await service.node.start()
        store = service.store
        facts = {"version": VERSION, "node": store.writer.node_id}
        log.info("Tenfold started", extra=facts | {"database": store.engine.dialect.name})
        yield
        await service.node.close()
        log.info("Tenfold stopped", extra=facts)

    app = _Application(
        title="Tenfold",
        version=VERSION,
        lifespan=lifespan,
        openapi_url="/api/v1/openapi.json",
        # The built-in reference pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    service.provide(app.state)
    for router in _ROUTERS:
        app.include_router(router)
    if service.settings.admin_token:
        app.include_router(admin_routes.page)
        app.include_router(admin_routes.router)
    if service.settings.admin_token or service.settings.metrics_token:
        app.include_router(metrics.router)
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.explain)
    app.add_middleware(GZipMiddleware, minimum_size=1024, compresslevel=5)
    app.add_middleware(
        SecurityHeaders,
        public_url=service.settings.public_url,
        inline_script=service.assets.head_start,
    )
    if service.settings.base_path:
        app.add_middleware(SubPath, base_path=service.settings.base_path)
    return app
