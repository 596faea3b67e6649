"""What only a SQLite file needs: to be durable and private, and to forget what is deleted."""

import logging
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy.ext.asyncio import AsyncEngine

from app.storage.failures import FAILURES, UnusableDatabase, describe, quote

log = logging.getLogger(__name__)

# The first with RETURNING, by which the writer learns what was stored.
OLDEST_SQLITE = (3, 35)
PRAGMAS = (
    # On macOS, a plain fsync leaves the data in the drive's cache. Elsewhere these do nothing.
    "fullfsync=ON",
    "checkpoint_fullfsync=ON",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    # Or an erased name would stay in the file's free pages.
    "secure_delete=ON",
)
PRIVATE = 0o600
# Scrubbing must wait for readers, and no move is stored meanwhile. A backup may read for minutes.
PATIENCE_MS = 100
_ENDINGS = ("", "-wal", "-shm", "-journal")
_FULL = 1


def prepare(file: Path) -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Tenfold needs"
            f" {'.'.join(map(str, OLDEST_SQLITE))} or later. Use a Python with a newer one, or set"
            " TENFOLD_DATABASE_URL to a Postgres address."
        )
    try:
        _make_private(file)
    except OSError as failure:
        raise UnusableDatabase(f"The database cannot be opened. {quote(failure)}") from None


def configure(connection: Any, _record: Any) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA page_count")
    if cursor.fetchone()[0] == 0:
        # The file then shrinks as rows go. Only an empty one can be told so, and on any other
        # this would be a write, which waits for the lock and fails on a full disk.
        cursor.execute("PRAGMA auto_vacuum=FULL")
    for pragma in PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def undo_failed_commit(connection: Any, _record: Any, state: Any) -> None:
    # SQLite may keep a transaction open when its COMMIT fails, and SQLAlchemy pools it as it is.
    # The next reader would take its rows for stored.
    if state.asyncio_safe and connection.driver_connection.in_transaction:
        connection.rollback()


def _make_private(file: Path) -> None:
    """It holds every name and hand. It is made if need be, and new side files take its mode."""
    # One that exists must not be opened: closing it would drop this process's locks on it.
    with suppress(FileExistsError):
        file.touch(PRIVATE, exist_ok=False)
    names = [f"{file}{copy}{ending}" for copy in ("", ".before-upgrade") for ending in _ENDINGS]
    for each in map(Path, [*names, f"{file}.lock"]):
        try:
            if each.is_file() and (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & PRIVATE)
        except FileNotFoundError:
            pass
        except OSError as failure:
            log.warning("%s could not be made private: %s", each.name, failure.strerror)


def turn_on_auto_vacuum(file: Path) -> None:
    """Rewrites a file from 0.4.0 or before, once, so that it shrinks when rows are deleted."""
    try:
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            if database.execute("PRAGMA auto_vacuum").fetchone() == (_FULL,):
                return
            log.info("Rewriting the database once, so that it gives deleted space back")
            for pragma in *PRAGMAS, "auto_vacuum=FULL":
                database.execute(f"PRAGMA {pragma}")
            database.execute("VACUUM")
    except sqlite3.Error as failure:
        log.warning(
            "The database could not be rewritten, so it will reuse deleted space but not give it"
            " back. That needs free space of its size both beside it and in the temporary folder,"
            " and is tried again at the next start: %s",
            describe(failure),
        )


async def scrub(engine: AsyncEngine) -> None:
    """Takes deleted rows out of the write-ahead log, or leaves that to the next sweep."""
    if engine.dialect.name != "sqlite":
        return
    with suppress(*FAILURES):
        async with engine.connect() as connection:
            usual = (await connection.exec_driver_sql("PRAGMA busy_timeout")).scalar_one()
            try:
                await connection.exec_driver_sql(f"PRAGMA busy_timeout={PATIENCE_MS}")
                await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await connection.exec_driver_sql(f"PRAGMA busy_timeout={usual}")
