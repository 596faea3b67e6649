"""Callbacks that make no cycle, so that a room is freed as soon as it is left."""

from collections.abc import Callable
from typing import ParamSpec
from weakref import WeakMethod

P = ParamSpec("P")


def weakly(method: Callable[P, None]) -> Callable[P, None]:
    """Calls a bound method for as long as something else keeps its object."""
    reference = WeakMethod(method)

    def call(*arguments: P.args, **keywords: P.kwargs) -> None:
        if found := reference():
            found(*arguments, **keywords)

    return call
