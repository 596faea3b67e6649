import asyncio
import inspect
from itertools import count

PATIENCE_SECONDS = 30


async def eventually(check):
    """Wait until `check`, plain or async, gives something true, and return that."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        for tries in count():
            result = check()
            if inspect.isawaitable(result):
                result = await result
            if result:
                return result
            # A check is often a request, which would take the processor from what is awaited.
            await asyncio.sleep(min(0.1, 0.02 + 0.004 * tries))
