"""Makes guessing codes and secrets slow, without shutting out those who share an address.

Refusing only wrong guesses would stop nobody, since a right one would still be answered at once.
So an address that is past its limit waits its turn for every try, right or wrong.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from cachetools import LRUCache

from app.base import limits
from app.base.errors import Refusal
from app.base.limits import Rate, RateLimiter

Proof = Callable[[], Awaitable[bool]]
"""Whether a request carries something that shows it to be no guess."""

_WRONG = {"unknown_room", "unknown_class", "bad_card", "bad_token", "bad_passphrase"}


class QueueFull(Refusal):
    """Nothing was looked up, so it says nothing of the guess."""

    def __init__(self) -> None:
        super().__init__("too_many_requests", "limit.guesses", per_second=limits.GUESSES_A_SECOND)


@dataclass(slots=True)
class _Queue:
    ends_at: float = 0
    """Until when the address has to queue."""
    next_turn: float = 0


class Guesses:
    def __init__(self, limiter: RateLimiter) -> None:
        self._limiter = limiter
        self._queues: LRUCache[tuple[Rate, str], _Queue] = LRUCache(50_000)

    @asynccontextmanager
    async def trying(
        self, rate: Rate, guesser: str, proof: Proof | None = None, patience: float | None = None
    ) -> AsyncIterator[None]:
        """Around the look-up alone. `patience` is the longest wait for a turn, in seconds."""
        queue = self._queues.get((rate, guesser))
        # Counted first and given back if right, or a thousand at once would all be within it.
        if (queue is None or queue.ends_at < time.monotonic()) and self._counts(rate, guesser):
            wrong = False
            try:
                yield
            except Refusal as refusal:
                wrong = refusal.code in _WRONG
                raise
            finally:
                if not wrong:
                    self._limiter.refund(rate, guesser)
        elif proof and await proof():
            yield
        else:
            queue = self._queues.setdefault((rate, guesser), _Queue())
            await _wait_for_turn(queue, limits.GUESS_WAIT_SECONDS if patience is None else patience)
            try:
                yield
            except Refusal as refusal:
                if refusal.code not in _WRONG:
                    raise
                # It uses up the allowance too, which would otherwise grow back meanwhile.
                self._counts(rate, guesser)
                queue.ends_at = time.monotonic() + limits.GUESS_QUEUE_SECONDS
                raise Refusal(rate.error, per_minute=rate.per_minute) from None

    def _counts(self, rate: Rate, guesser: str) -> bool:
        with suppress(Refusal):
            self._limiter.spend(rate, guesser)
            return True
        return False


async def _wait_for_turn(queue: _Queue, patience: float) -> None:
    now = time.monotonic()
    wait = max(0, queue.next_turn - now)
    if wait > patience:
        raise QueueFull
    queue.next_turn = now + wait + 1 / limits.GUESSES_A_SECOND
    # While any are waiting, none may pass them on an allowance that has just grown back.
    queue.ends_at = max(queue.ends_at, queue.next_turn)
    await asyncio.sleep(wait)
