"""`backup`, `nightly` and `restore`."""

import asyncio
import logging
import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from app.admin.backup.errors import BadBackup
from app.cli.database import configured
from app.cli.shared import fail

log = logging.getLogger(__name__)


def backup(
    file: Annotated[Path, typer.Argument(help="An earlier backup of this database is replaced.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite a backup of a different database too.")
    ] = False,
) -> None:
    """Save the whole database to a file. The server may go on running."""
    from app.admin.backup.saving import back_up

    with configured() as settings:
        try:
            saved = asyncio.run(back_up(settings, file, replace))
        except BadBackup as bad:
            fail(str(bad))
    log.info("A backup was taken", extra=asdict(saved)["contents"])
    typer.echo(
        f"Saved {saved.contents} from {saved.source} to {file}."
        " It holds people's names: keep it private."
    )


def nightly(folder: Annotated[Path, typer.Argument(help="It is made if need be.")]) -> None:
    """Until stopped, take a backup every night and keep those of the last 14 days."""
    from app.admin.backup.nightly import RETRY_SECONDS, back_up_if_due

    with configured() as settings:
        while True:
            try:
                folder.mkdir(parents=True, exist_ok=True, mode=0o700)
                asyncio.run(back_up_if_due(settings, folder))
            except OSError as failure:
                fail(f"Backups cannot be kept in {folder}: {failure.strerror}.")
            time.sleep(RETRY_SECONDS)


def restore(
    file: Annotated[Path, typer.Argument(help="Made by `tenfold backup`.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Delete what the database holds now.")
    ] = False,
) -> None:
    """Fill the database from a backup. Stop every server first."""
    from app.admin.backup import restoring

    with configured() as settings:
        try:
            now = asyncio.run(restoring.restore(settings, file, replace))
        except BadBackup as bad:
            fail(f"{bad} Nothing was changed.")
    log.info("A backup was restored", extra=asdict(now)["contents"])
    typer.echo(f"Restored {now.contents} from {file} into {now.source}.")
