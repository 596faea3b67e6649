"""Work that would stall every room: it runs beside the event loop, one job at a time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from app.base.errors import Refusal
from app.base.limits import SLOW_JOBS

T = TypeVar("T")


class SlowJobs:
    def __init__(self) -> None:
        # More threads would take more memory, and finish no sooner.
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._unfinished = 0

    async def run(self, job: Callable[[], T]) -> T:
        if self._unfinished >= SLOW_JOBS:
            raise Refusal("too_many_requests", "limit.slow_jobs", most=SLOW_JOBS)
        self._unfinished += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        finally:
            self._unfinished -= 1
