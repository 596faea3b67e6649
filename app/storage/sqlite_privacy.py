"""Keeps a SQLite file, which holds every name and hand, from the machine's other users."""

import logging
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

PRIVATE = 0o600
_ENDINGS = ("", "-wal", "-shm", "-journal")


def make_private(file: Path) -> None:
    """Makes the file if there is none. SQLite gives new side files the same permissions."""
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
