"""Real servers on loopback: in the test's own event loop, or as a process."""

import asyncio
import os
import sys

import httpx

from app.server import Server, listen
from app.settings import Settings
from app.storage.migrate import migrate
from app.web.service import Service
from games import GAMES
from tests.support.clients import Site
from tests.support.ports import free_port
from tests.support.waiting import eventually


class LocalServer(Site):
    def __init__(self, database_url, games=GAMES, **settings):
        self.port = free_port()
        super().__init__(f"http://127.0.0.1:{self.port}")
        self.settings = Settings(**{"database_url": database_url, "rate_limits": False} | settings)
        self.games = games

    async def start(self):
        await migrate(self.settings)
        self.service = Service(self.settings, self.games)
        self._server = Server(self.service)
        self._task = asyncio.create_task(self._server.serve([listen("127.0.0.1", self.port)]))
        await eventually(lambda: self._server.started)

    async def stop(self):
        self._server.should_exit = True
        await self._task

    async def restart(self):
        await self.stop()
        await self.start()

    async def rows(self, query):
        async with self.service.store.engine.begin() as connection:
            result = await connection.execute(query)
            return result.all() if result.returns_rows else None


class ServerProcess(Site):
    def __init__(self, program=(sys.executable, "-m", "app"), cwd=None, **settings):
        self.port = free_port()
        super().__init__(f"http://127.0.0.1:{self.port}")
        self._command, self._cwd = [*program, "serve", "--port", str(self.port)], cwd
        self._settings = {f"TENFOLD_{name.upper()}": str(value) for name, value in settings.items()}

    async def start(self):
        self.process = await asyncio.create_subprocess_exec(
            *self._command,
            cwd=self._cwd,
            env=os.environ | self._settings,
            stdout=asyncio.subprocess.PIPE,
        )
        await eventually(self._is_ready)

    async def _is_ready(self):
        assert self.process.returncode is None, "the server has exited"
        try:
            return (await self.http.get("/readyz")).is_success
        except httpx.TransportError:
            return False

    async def stop(self):
        if self.process.returncode is None:
            self.process.terminate()
        self.output = (await self.process.communicate())[0].decode()

    async def kill(self):
        self.process.kill()
        await self.process.communicate()
