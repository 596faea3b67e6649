"""A real `tenfold serve` that starts in a moment, being forked with its imports done."""

import asyncio
import multiprocessing
import os

from app.cli import cli
from tests.support.servers import ServerProcess
from tests.support.waiting import eventually


def serve(arguments, settings, log):
    os.environ.update(settings)
    for stream in 1, 2:
        os.dup2(log.fileno(), stream)
    cli(arguments)


class Fork:
    """As much of an asyncio process as `ServerProcess` uses."""

    def __init__(self, arguments, settings):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "uvloop", "aiosqlite"])
        self._log, log = context.Pipe(duplex=False)
        self._process = context.Process(target=serve, args=(arguments, settings, log), daemon=True)
        self._process.start()
        log.close()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    async def communicate(self):
        reader = asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(reader)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, self._log)
        log = await reader.read()
        await eventually(lambda: self.returncode is not None)
        return b"", log


class ForkedServer(ServerProcess):
    async def _spawn(self):
        return Fork(self._arguments, self._settings)
