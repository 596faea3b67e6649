"""What every server would prepare alike. Only the process that they are forked from imports it."""

import gc
from importlib import import_module
from types import SimpleNamespace

from app.base.settings import Settings
from app.server import running
from app.web.assets import Assets
from tests.support.sharing import create_app_with_shared_routes

for name in (
    "aiosqlite",
    "sqlalchemy.dialects.postgresql.asyncpg",
    "sqlalchemy.dialects.sqlite.aiosqlite",
    "tests.support.forked",
    "uvloop",
):
    import_module(name)

running.create_app = create_app_with_shared_routes
_service = SimpleNamespace(
    settings=Settings.model_construct(), assets=Assets(), provide=lambda _: None
)
# FastAPI prepares a route when a request first comes past it.
for route in create_app_with_shared_routes(_service).routes:
    route.matches({"type": "http", "method": "GET", "path": "/no/such/path", "headers": []})

# Or each fork's first collection would copy all of this memory.
gc.freeze()
