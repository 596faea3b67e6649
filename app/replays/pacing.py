"""Does the work of replays in slices, so that people's moves get through between them."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

from app.base.errors import Refusal
from app.base.limits import REPLAY_REQUESTS

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

SLICE_SECONDS = 0.002


class Pacer:
    """However many replays are open, one turn of the event loop runs one slice."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._askers: list[str] = []

    @contextmanager
    def admitted(self, address: str) -> Iterator[None]:
        """Each request holds its rows while it waits. No address may take every place."""
        own, half = self._askers.count(address), REPLAY_REQUESTS // 2
        if own >= half or len(self._askers) >= REPLAY_REQUESTS:
            most = half if own >= half else REPLAY_REQUESTS
            raise Refusal("too_many_requests", "replay.error.busy", most=most)
        self._askers.append(address)
        try:
            yield
        finally:
            self._askers.remove(address)

    async def map(self, work: Callable[[ItemT], ResultT], items: Sequence[ItemT]) -> list[ResultT]:
        done: list[ResultT] = []
        while len(done) < len(items):
            async with self._turn:
                ends = perf_counter() + SLICE_SECONDS
                done.append(work(items[len(done)]))
                while len(done) < len(items) and perf_counter() < ends:
                    done.append(work(items[len(done)]))
                await asyncio.sleep(0)
        return done
