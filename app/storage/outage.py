"""Whether the database is failing, and the line in the log when it is back."""

import logging
import time

from app.base import logs

log = logging.getLogger(__name__)

# A nearly full disk takes some changes and not others, which is no recovery.
QUIET_SECONDS = 2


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
