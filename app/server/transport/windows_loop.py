"""Windows' event loop, made to go on listening after a failed accept.

asyncio closes the listening socket at the first failure, and a visitor who hangs up early is one
(https://github.com/python/cpython/issues/93821). The selector loop is no way out: on Windows it
takes 512 sockets at most, and cannot start the bots' processes.
"""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from typing import Any

log = logging.getLogger(__name__)

PAUSE_SECONDS = 0.1
_ERROR_NETNAME_DELETED = 64

Accept = Callable[[socket.socket], Awaitable[Any]]


def new_loop() -> asyncio.AbstractEventLoop:
    windows: Any = asyncio
    proactor = windows.IocpProactor()
    loop: asyncio.AbstractEventLoop = windows.ProactorEventLoop(proactor)
    accept_once = proactor.accept
    proactor.accept = lambda listener: loop.create_task(_accept(accept_once, listener))
    return loop


async def _accept(accept_once: Accept, listener: socket.socket) -> Any:
    while True:
        try:
            return await accept_once(listener)
        except OSError as failure:
            if listener.fileno() == -1:
                raise
            code = getattr(failure, "winerror", failure.errno)
            if isinstance(failure, ConnectionError) or code == _ERROR_NETNAME_DELETED:
                # Only that visitor is gone, and others may be waiting.
                await asyncio.sleep(0)
            else:
                log.warning("A connection could not be accepted: error %s", code)
                await asyncio.sleep(PAUSE_SECONDS)
