"""Why a backup is not written or not restored."""

from pathlib import Path


class BadBackup(Exception):
    """The message is for the admin."""


def damaged(file: Path, line: int | None = None) -> BadBackup:
    where = f" at line {line:,}" if line else ""
    return BadBackup(f"{file} is damaged{where}: it is not as it was written. Use another copy.")


def cut_short(file: Path) -> BadBackup:
    return BadBackup(f"{file} is truncated: its end is missing. Copy it again, or use another.")


def past_limit(file: Path, fault: str) -> BadBackup:
    return BadBackup(f"{file} is past a limit on backups: {fault}. Use another copy.")
