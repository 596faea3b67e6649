"""The log: a line for each event, on standard error, with nothing in it that a person typed.

Our own messages take only ids, numbers and kinds. Exceptions and libraries promise no such thing,
so an exception is told by its type and place, and a library's message without its values.
"""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import orjson

from app.base.settings import Settings

log = logging.getLogger(__name__)

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
# uvicorn's lines about single sockets, which are an access log in all but name.
_ABOUT_ONE_SOCKET = ('%s - "WebSocket', "connection ")
# asyncio words its messages before it logs them, and puts the values after a bracket.
_WORDED_VALUES = re.compile(r"[(<].*")
_PLACEHOLDER = re.compile(r"%[-#\d.]*[a-z]")
MOST_CAUSES = 10
REPEAT_SECONDS = 60
MOST_COUNTED = 1000


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] == "app"


def _library_message(record: logging.LogRecord) -> str:
    template = record.msg if isinstance(record.msg, str) else type(record.msg).__name__
    line = template.partition("\n")[0]
    if record.name == "asyncio":
        line = _WORDED_VALUES.sub("", line)
    values = iter(record.args if isinstance(record.args, tuple) else ())

    def number_or_blank(_: re.Match[str]) -> str:
        value = next(values, None)
        return str(value) if isinstance(value, int | float) else "?"

    return _PLACEHOLDER.sub(number_or_blank, line)


def _with_causes(failure: BaseException) -> Iterator[BaseException]:
    waiting = [failure]
    for _ in range(MOST_CAUSES):
        if not waiting:
            return
        yield (each := waiting.pop())
        if isinstance(each, BaseExceptionGroup):
            waiting += each.exceptions
        if cause := each.__cause__ or (None if each.__suppress_context__ else each.__context__):
            waiting.append(cause)


def _told(failure: BaseException) -> dict[str, Any]:
    frames = traceback.walk_tb(failure.__traceback__)
    places = [f"{at.f_globals.get('__name__')}:{line} {at.f_code.co_name}" for at, line in frames]
    return {"type": type(failure).__name__, "stack": places}


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    """All but the time."""
    entry: dict[str, Any] = {
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": record.getMessage() if _is_ours(record) else _library_message(record),
    }
    if _is_ours(record):
        entry |= {name: each for name, each in vars(record).items() if name not in _STANDARD_FIELDS}
    if record.exc_info and record.exc_info[1]:
        entry["exceptions"] = list(map(_told, _with_causes(record.exc_info[1])))
    return entry


def _json_line(entry: dict[str, Any]) -> str:
    return orjson.dumps(entry, default=lambda value: type(value).__name__).decode()


def _text_line(entry: dict[str, Any]) -> str:
    entry = {name: value for name, value in entry.items() if name != "logger"}
    words = [entry.pop("time"), entry.pop("level").upper(), entry.pop("message")]
    failures = entry.pop("exceptions", [])
    lines = [" ".join([*words, *(f"{name}={value}" for name, value in entry.items())])]
    for failure in failures:
        lines += [f"  {failure['type']}", *(f"    {place}" for place in failure["stack"])]
    return "\n".join(lines)


class _StandardError(logging.Handler):
    """Writes an entry once, and then how often it came again, for as long as it keeps coming."""

    def __init__(self) -> None:
        super().__init__()
        self.line = _json_line
        self._repeats: dict[str, int] = {}
        self._timer: threading.Timer | None = None
        self._counting = threading.RLock()

    def emit(self, record: logging.LogRecord) -> None:
        if not _is_ours(record) and str(record.msg).startswith(_ABOUT_ONE_SOCKET):
            return
        try:
            entry = _entry(record)
            # `info` is the record of what was done, where each line has its own time.
            if record.levelno == logging.INFO or not self._is_repeat(_json_line(entry)):
                self._write(entry)
        except Exception:
            self.handleError(record)

    def flush(self) -> None:
        with self._counting:
            self._write_counts()
            self._repeats = {}
            self._restart_timer()

    def _is_repeat(self, key: str) -> bool:
        with self._counting:
            if key in self._repeats:
                self._repeats[key] += 1
                return True
            if len(self._repeats) < MOST_COUNTED:
                self._repeats[key] = 0
            if not self._timer:
                self._restart_timer()
            return False

    def _restart_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if self._repeats:
            self._timer = threading.Timer(REPEAT_SECONDS, self._end_period)
            self._timer.daemon = True
            # With no thread to be had, the first line must still be written.
            with suppress(RuntimeError):
                self._timer.start()

    def _end_period(self) -> None:
        with self._counting:
            self._repeats = dict.fromkeys(self._write_counts(), 0)
            self._restart_timer()

    def _write_counts(self) -> list[str]:
        repeated = {key: count for key, count in self._repeats.copy().items() if count}
        for key, count in repeated.items():
            self._write(orjson.loads(key) | {"repeats": count})
        return list(repeated)

    def _write(self, entry: dict[str, Any]) -> None:
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        # The log may be on the disk that is full.
        with suppress(OSError, ValueError):
            sys.stderr.write(self.line({"time": now} | entry) + "\n")
            sys.stderr.flush()


_HANDLER = _StandardError()


def count_repeats_now() -> None:
    """Whatever comes again after this is logged at once, as news."""
    _HANDLER.flush()


def configure(settings: Settings) -> None:
    wanted = settings.log_format or ("text" if sys.stderr.isatty() else "json")
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    count_repeats_now()
    _HANDLER.line = _json_line if wanted == "json" else _text_line
    _HANDLER.setLevel(level)
    logging.getLogger().addHandler(_HANDLER)
    logging.getLogger("app").setLevel(level)
    # Below INFO it would log every header and frame. Other libraries stay at WARNING.
    logging.getLogger("uvicorn.error").setLevel(max(level, logging.INFO))
    # Logging's own report of a failure prints the record's values.
    logging.raiseExceptions = False


def catch_strays() -> None:
    """Log the exceptions that Python would print, message and all."""

    def report(stray: Any) -> None:
        log.error("An exception was not handled", exc_info=stray.exc_value)

    threading.excepthook = sys.unraisablehook = report
    logging.captureWarnings(True)
