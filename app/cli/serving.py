"""`serve` and `migrate`. They import the server themselves, so other commands start quickly."""

import asyncio
import logging
from typing import Annotated

import typer
from pydantic import ValidationError

from app.cli.shared import console, fail
from app.settings import Settings


def _migrated_settings() -> Settings:
    from app.storage.database import UnusableDatabase
    from app.storage.migrate import migrate as run_migrations

    try:
        settings = Settings()
        asyncio.run(run_migrations(settings))
    except ValidationError as invalid:
        errors = invalid.errors()
        fail("\n".join(f"TENFOLD_{str(bad['loc'][0]).upper()}: {bad['msg']}" for bad in errors))
    except UnusableDatabase as unusable:
        fail(str(unusable))
    return settings


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Migrate the database, then serve."""
    from app import server
    from app.web.assets import AssetsMissing

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    settings = _migrated_settings()
    try:
        listener = server.listen(host, port)
    except OSError as error:
        fail(f"Cannot listen on {host}, port {port}: {error.strerror}. Try --host or --port.")
    try:
        server.serve(settings, host, listener, console)
    except AssetsMissing as missing:
        fail(str(missing))


def migrate() -> None:
    """Create the database, or bring it up to date."""
    _migrated_settings()
    console.print("The database is up to date.")
