"""Puts the routes together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.web import (
    admin_api,
    api,
    check,
    class_api,
    class_pages,
    failures,
    health,
    lesson_pages,
    metrics,
    pages,
    replay_api,
    replay_pages,
    schema,
    sockets,
    teacher_api,
)
from app.web.headers import SecurityHeaders
from app.web.rendering import VERSION
from app.web.service import Service
from app.web.subpath import SubPath

log = logging.getLogger(__name__)


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            shapes = schema.REQUESTS | schema.ANSWERS
            super().openapi()["components"] = {
                "schemas": schema.definitions(shapes, "#/components/schemas/"),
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
    app.state.service = service
    for routes in api, class_api, teacher_api, sockets, health, pages, lesson_pages:
        app.include_router(routes.router)
    for routes in class_pages, check, replay_api, replay_pages:
        app.include_router(routes.router)
    if service.settings.admin_token:
        app.include_router(admin_api.page)
        app.include_router(admin_api.router)
    if service.settings.admin_token or service.settings.metrics_token:
        app.include_router(metrics.router)
    for kind in failures.HANDLED:
        app.add_exception_handler(kind, failures.explain)
    app.add_middleware(GZipMiddleware, minimum_size=1024, compresslevel=5)
    app.add_middleware(
        SecurityHeaders,
        public_url=service.settings.public_url,
        inline_script=service.assets.head_start,
    )
    if service.settings.base_path:
        app.add_middleware(SubPath, base_path=service.settings.base_path)
    return app
