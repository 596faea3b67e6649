"""Keeps a SQLite file to one server: two would not hear of each other's changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from app.base.settings import Settings
from app.storage.database import sqlite_file
from app.storage.failures import UnusableDatabase
from app.storage.sqlite import PRIVATE


@contextmanager
def sole_use(settings: Settings) -> Iterator[None]:
    """The system holds the lock, so it ends with the process however that ends."""
    file = sqlite_file(settings)
    if file is None:
        yield
        return
    # The library would make the folder, and so hide a mistyped path or a missing volume.
    if not file.parent.is_dir():
        raise UnusableDatabase(f"The database cannot be opened. There is no folder {file.parent}.")
    lock = FileLock(f"{file}.lock", mode=PRIVATE, blocking=False, fallback_to_soft=False)
    try:
        lock.acquire()
    except Timeout:
        raise UnusableDatabase(
            f"Another Tenfold is already running on {file}. Stop it first."
            " A SQLite file takes one server; several need Postgres."
        ) from None
    except OSError as failure:
        raise UnusableDatabase(
            f"The database cannot be opened. {file}.lock: {failure.strerror}."
        ) from None
    try:
        yield
    finally:
        lock.release()
