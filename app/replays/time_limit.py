"""Stops an engine that works for too long, even in the middle of a move.

A position that was edited by hand can send one round a loop for ever. Windows has no timer signal,
and a thread cannot be stopped, so the clock is read from a hook on function calls.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import thread_time

_CALLS_BETWEEN_READINGS = 50


class OutOfTime(BaseException):
    """Not an Exception, which would be taken for a failure of the engine."""


@contextmanager
def time_limit(in_all: float, for_a_step: float) -> Iterator[Callable[[], None]]:
    """In seconds of the processor's time. It gives a function that begins the next step."""
    calls, last = 0, thread_time() + in_all
    deadline = last

    def begin_step() -> None:
        nonlocal deadline
        deadline = min(last, thread_time() + for_a_step)

    def on_call(*_: object) -> None:
        nonlocal calls
        calls += 1
        if not calls % _CALLS_BETWEEN_READINGS and thread_time() > deadline:
            raise OutOfTime

    begin_step()
    earlier = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield begin_step
    finally:
        sys.settrace(earlier)
