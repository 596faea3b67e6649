"""Writes files that hold people's names."""

import glob
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_ABANDONED_SECONDS = 24 * 60 * 60


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A file that only its owner can read, which becomes `target` once it is whole and on disk."""
    delete_abandoned_parts(target.parent, glob.escape(target.name))
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.", suffix=".part")
    os.close(handle)
    part = Path(name)
    try:
        yield part
        _flush(part, os.O_RDWR)
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)
    if sys.platform != "win32":
        _flush(target.parent, os.O_RDONLY)


def delete_abandoned_parts(folder: Path, targets: str) -> None:
    """What a killed process left of the files that match the pattern `targets`."""
    for part in folder.glob(f".{targets}.*.part"):
        with suppress(OSError):
            if time.time() - part.stat().st_mtime > _ABANDONED_SECONDS:
                part.unlink()


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":
            import fcntl

            # fsync leaves the data in the drive's cache. Some network disks cannot do more.
            with suppress(OSError):
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)
