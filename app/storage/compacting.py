"""Makes a SQLite file from 0.4.0 or before shrink when rows are deleted, as a new one does."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from app.storage.database import SQLITE_PRAGMAS, describe

log = logging.getLogger(__name__)

_FULL = 1


def turn_on_auto_vacuum(file: Path) -> None:
    """It rewrites the file, in one transaction. A failure only puts it off until the next start."""
    try:
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            if database.execute("PRAGMA auto_vacuum").fetchone() == (_FULL,):
                return
            log.info("Rewriting the database once, so that it gives deleted space back")
            for pragma in *SQLITE_PRAGMAS, "auto_vacuum=FULL":
                database.execute(f"PRAGMA {pragma}")
            database.execute("VACUUM")
    except sqlite3.Error as failure:
        log.warning(
            "The database could not be rewritten, so it will reuse deleted space but not give it"
            " back. That needs free space of its size both beside it and in the temporary folder,"
            " and is tried again at the next start: %s",
            describe(failure),
        )
