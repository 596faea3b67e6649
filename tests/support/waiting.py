import asyncio
import inspect

PATIENCE_SECONDS = 30


async def eventually(check):
    """Wait until `check`, plain or async, gives something true, and return that."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            result = check()
            if inspect.isawaitable(result):
                result = await result
            if result:
                return result
            await asyncio.sleep(0.02)
