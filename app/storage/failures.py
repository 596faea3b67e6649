"""How the database fails, how that is told, and the line in the log when it is back."""

import logging
import os
import time

import asyncpg
from sqlalchemy.exc import SQLAlchemyError

from app.base import logs

log = logging.getLogger(__name__)

# SQLAlchemy does not wrap what goes wrong while connecting.
FAILURES = (
    SQLAlchemyError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
# A nearly full disk takes some changes and not others, which is no recovery.
QUIET_SECONDS = 2


class UnusableDatabase(Exception):
    """The server cannot start on this database. The message is for the admin."""


class CommitInDoubt(Exception):
    """No answer came, so it may or may not be stored."""


def describe(failure: BaseException) -> str:
    """For the log: the kind of failure, without a message that may quote a name or an address."""
    cause = getattr(failure, "orig", None) or failure
    if isinstance(cause, OSError) and cause.errno and cause.errno > 0:
        return f"{type(cause).__name__}: {os.strerror(cause.errno)}"
    code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
    return f"{type(cause).__name__}: {code}" if code else type(cause).__name__


def quote(failure: BaseException) -> str:
    """For whoever ran a command. A driver's further lines may quote the row."""
    cause = getattr(failure, "orig", None) or failure
    return f"{type(cause).__name__}: {str(cause).partition(chr(10))[0]}"


class Outage:
    def __init__(self, when_over: str) -> None:
        self.cause: str | None = None
        """The latest failure, as `describe` tells it. None while all is well."""
        self._when_over = when_over
        self._began_at = self._failed_at = 0.0

    def note_failure(self, cause: str) -> None:
        self._failed_at = time.monotonic()
        if self.cause is None:
            self._began_at = self._failed_at
        self.cause = cause

    def note_success(self) -> None:
        if self.cause and time.monotonic() - self._failed_at >= QUIET_SECONDS:
            self.cause = None
            logs.count_repeats_now()
            seconds = round(self._failed_at - self._began_at)
            log.info(self._when_over, extra={"failed_for_seconds": seconds})
