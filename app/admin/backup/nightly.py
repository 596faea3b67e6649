"""Keeps a folder of backups, one for each of the last days."""

import logging
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

from app.admin.backup import archive
from app.admin.backup.archive import Contents
from app.admin.backup.errors import BadBackup
from app.admin.backup.saving import back_up
from app.base import clock
from app.base.settings import Settings
from app.storage.failures import UnusableDatabase
from app.storage.files import delete_abandoned_parts
from app.storage.upgrade_copy import COPY_DAYS

log = logging.getLogger(__name__)

RETRY_SECONDS = 15 * 60
_NAMES = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].backup"


async def back_up_if_due(settings: Settings, folder: Path) -> None:
    file = folder / _name(days_ago=0)
    if file.exists():
        return
    try:
        header = await back_up(settings, file)
    except (BadBackup, UnusableDatabase) as failure:
        log.error("Tonight's backup failed, and will be tried again: %s", failure)
    else:
        facts = {"file": file.name, "source": header.source, **asdict(header)["contents"]}
        log.info("A backup was taken", extra=facts)
    rotate(folder)


def rotate(folder: Path) -> None:
    """Delete what is too old, except the newest whole backup of each database."""
    too_old = _name(days_ago=COPY_DAYS)
    kept_for: set[str] = set()
    unneeded = []
    for file in sorted(folder.glob(_NAMES), reverse=True):
        ids = _ids_if_needed(file, kept_for)
        kept_for |= ids
        if file.name > too_old:
            continue
        if ids:
            log.warning(
                "An old backup is kept, since no later one of its database is whole. It may hold"
                " erased names, so delete it when it is no longer needed",
                extra={"file": file.name},
            )
        else:
            unneeded.append(file)
    # While none can be read, the fault may be the reader's.
    for file in unneeded if kept_for else ():
        file.unlink()
    delete_abandoned_parts(folder, _NAMES)


def _ids_if_needed(file: Path, kept_for: set[str]) -> set[str]:
    """Its database's ids, if it is whole and nothing that is kept can stand in for it."""
    try:
        header = archive.header_of(file)
        # Before schema 0003, a database has only its address.
        ids = header.database_ids or (str(header.source),)
        if ids[0] in kept_for or (kept_for and header.contents == Contents(0, 0)):
            return set()
        archive.check(file)
    except BadBackup as bad:
        log.warning("A backup cannot be restored: %s", bad)
        return set()
    return set(ids)


def _name(days_ago: int) -> str:
    now = datetime.fromtimestamp(clock.now() / clock.SECOND, UTC)
    return f"{(now - timedelta(days=days_ago)).date()}.backup"
