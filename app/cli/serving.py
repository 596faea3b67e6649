"""`serve` and `migrate`. They import the server themselves, so other commands start quickly."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from app.base.settings import Settings
from app.cli.database import configured
from app.cli.shared import console, fail


@contextmanager
def _migrated() -> Iterator[Settings]:
    from app.admin.backup.upgrading import upgrade
    from app.storage.lock import sole_use
    from app.storage.upgrade_copy import COPY_DAYS

    with configured() as settings, sole_use(settings):
        if copy := asyncio.run(upgrade(settings)):
            typer.echo(
                "The database was upgraded."
                f" A copy from before is kept for {COPY_DAYS} days at {copy}"
            )
        yield settings


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    proxy_port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="A second port, which only a trusted proxy can reach."),
    ] = None,
) -> None:
    """Migrate the database, then serve."""
    from app.server import running
    from app.web.assets import AssetsMissing

    def listen(port: int, flag: str) -> socket.socket:
        try:
            return running.listen(host, port)
        except OSError as error:
            fail(f"Cannot listen on {host}, port {port}: {error.strerror}. Try --host or {flag}.")

    with _migrated() as settings:
        listener = listen(port, "--port")
        for_proxy = listen(proxy_port, "--proxy-port") if proxy_port else None
        try:
            running.serve(settings, host, listener, console, for_proxy)
        except AssetsMissing as missing:
            fail(str(missing))


def migrate() -> None:
    """Create the database, or bring it up to date."""
    with _migrated():
        console.print("The database is up to date.")
