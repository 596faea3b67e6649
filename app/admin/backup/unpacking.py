"""Unpacks a backup's lines, within limits that keep the work in step with the file's size."""

import gzip
import io
import stat
from collections.abc import Generator
from pathlib import Path

from app.admin.backup.errors import BadBackup, damaged, past_limit
from app.base import limits
from app.base.json_values import count_values

_MIB = 1024 * 1024


class _PackedFile(io.BufferedReader):
    """Counts what gzip takes from it. Its user counts what that unpacks to."""

    def __init__(self, file: Path) -> None:
        super().__init__(io.FileIO(file))
        self._file = file
        self.taken = self.unpacked = self._reads = 0

    def read(self, size: int | None = -1) -> bytes:
        # gzip goes through padding and empty members in tiny reads, and gives no line meanwhile.
        self._reads += 1
        if self._reads > 100_000 + self.unpacked // 1024:
            raise damaged(self._file)
        data = super().read(size)
        self.taken += len(data)
        return data


def lines_of(file: Path) -> Generator[bytes]:
    """Also raises what gzip does."""
    try:
        # A pipe could keep us waiting for ever, and cannot be read twice.
        if not stat.S_ISREG(file.stat().st_mode):
            raise BadBackup(f"{file} is not an ordinary file.")
        with _PackedFile(file) as packed, gzip.open(packed) as source:
            lines = 0
            while line := source.readline(limits.BACKUP_LINE_BYTES + 1):
                lines += 1
                packed.unpacked += len(line)
                if fault := _fault_of_line(line) or _fault_so_far(lines, packed):
                    raise past_limit(file, fault)
                yield line
    except gzip.BadGzipFile:
        raise
    except OSError as failure:
        raise BadBackup(f"{file} cannot be read: {failure.strerror}.") from None


def _fault_of_line(line: bytes) -> str | None:
    if len(line) > limits.BACKUP_LINE_BYTES:
        return f"a line is longer than {limits.BACKUP_LINE_BYTES // _MIB} MiB"
    # Parsed, a small value takes many times its length.
    most = limits.BACKUP_LINE_VALUES
    if len(line) > most and count_values(line) > most:
        return f"a line has more than {most:,} values"
    return None


def _fault_so_far(lines: int, file: _PackedFile) -> str | None:
    packed, unpacked = file.taken, file.unpacked
    if lines > limits.BACKUP_FREE_ROWS + packed // limits.BACKUP_BYTES_PER_ROW:
        return (
            f"it has more than {limits.BACKUP_FREE_ROWS:,} rows and one for every"
            f" {limits.BACKUP_BYTES_PER_ROW} of its bytes"
        )
    if unpacked > limits.BACKUP_FREE_UNPACKED_BYTES + packed * limits.BACKUP_UNPACKED_PER_BYTE:
        return (
            f"it unpacks to more than {limits.BACKUP_FREE_UNPACKED_BYTES // _MIB} MiB and"
            f" {limits.BACKUP_UNPACKED_PER_BYTE} times its size"
        )
    return None
