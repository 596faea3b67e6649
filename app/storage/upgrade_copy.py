"""Where the copy from before a migration is kept, and for how long."""

import glob
import hashlib
import logging
from pathlib import Path

from app.base import clock
from app.base.settings import Settings
from app.storage.database import database_url, sqlite_file
from app.storage.failures import describe
from app.storage.files import delete_abandoned_parts

log = logging.getLogger(__name__)

# For this copy and for nightly backups, which both keep the names that are erased after them.
COPY_DAYS = 14


def copy_before_upgrade(settings: Settings) -> Path:
    """One name for every upgrade of a database, so that copies do not pile up."""
    if file := sqlite_file(settings):
        return file.with_name(f"{file.name}.before-upgrade")
    # Several databases may share the data folder.
    url = database_url(settings)
    place = url.host, url.port, url.database, *map(url.query.get, ("host", "dbname", "options"))
    tag = hashlib.sha256(repr(place).encode()).hexdigest()[:8]
    return settings.data_dir / f"postgres-{tag}.before-upgrade.backup"


def delete_old_copies(settings: Settings) -> None:
    copy = copy_before_upgrade(settings)
    name = glob.escape(copy.name) if sqlite_file(settings) else "postgres-*.before-upgrade.backup"
    try:
        delete_abandoned_parts(copy.parent, name)
        for file in copy.parent.glob(name):
            if clock.now() - file.stat().st_mtime * clock.SECOND > COPY_DAYS * clock.DAY:
                file.unlink()
                log.info("The copy from before an upgrade was deleted")
    except OSError as failure:
        log.warning("The copy from before an upgrade was not deleted: %s", describe(failure))
