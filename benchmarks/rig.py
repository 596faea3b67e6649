"""Starts a server on loopback, aims the load generator at it, and measures both."""

import asyncio
import json
import os
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import psutil

from tests.support.ports import free_port
from tests.support.servers import ServerProcess

NODE = Path(__file__).parent / "node"
# For a run that hangs. It is added to the time that the scenario asks for.
PATIENCE_SECONDS = 300


@dataclass(frozen=True)
class Target:
    processes: list[psutil.Process]
    database: psutil.Process
    address: dict[str, Any]
    """What the load generator needs to know of it."""


@dataclass(frozen=True)
class Mark:
    """What the generator reported at one moment, and what had been used by then."""

    values: dict[str, float]
    at: float
    memory: int
    server_cpu: float
    database_cpu: float
    generator_cpu: float
    own_cpu: float
    """The server's, less what its workers for bots and reviews used."""


class Rig:
    """Every server gets a new process and, unless it is given one, a new database."""

    def __init__(self, postgres: Any, folder: Path) -> None:
        self.new_postgres = postgres.new_database
        self._database = psutil.Process(postgres.pid)
        self._folder, self._numbers = folder, count()

    def new_sqlite(self) -> str:
        return f"sqlite:///{self._folder / f'{next(self._numbers)}.sqlite3'}"

    @asynccontextmanager
    async def tenfold(
        self, url: str | None = None, nodes: int = 1, workers: int = 1, **more: str
    ) -> AsyncIterator[Target]:
        settings = {"rate_limits": "off", "log_level": "error", "workers": str(workers)} | more
        settings["database_url"] = url or await self.new_postgres()
        async with AsyncExitStack() as stack:
            servers = [
                await stack.enter_async_context(ServerProcess(**settings)) for _ in range(nodes)
            ]
            processes = [psutil.Process(server.process.pid) for server in servers]
            if workers > 1:
                for server in servers:
                    await server.until_serving(workers)
                processes += [worker for parent in processes for worker in parent.children()]
            yield Target(processes, self._database, {"ports": [each.port for each in servers]})

    @asynccontextmanager
    async def peer(self, moves: int, durable: bool) -> AsyncIterator[Target]:
        address = {"peer": True, "port": free_port(), "moves": moves}
        database = await self.new_postgres() if durable else None
        process = await _node("peer/server.js", address | {"database": database})
        try:
            assert process.stdout
            if await process.stdout.readline() != b"ready\n":
                raise SystemExit("boardgame.io did not start")
            yield Target([psutil.Process(process.pid)], self._database, address)
        finally:
            await _end(process)


async def drive(target: Target, scenario: str, **asked: Any) -> list[Mark]:
    process = await _node("load/main.js", target.address | asked | {"scenario": scenario})
    generator, marks = psutil.Process(process.pid), []
    try:
        assert process.stdout
        async with asyncio.timeout(asked.get("seconds", 0) + PATIENCE_SECONDS):
            while (line := await process.stdout.readline()) != b"done\n":
                if not line:
                    raise SystemExit("The load generator failed")
                marks.append(
                    Mark(
                        json.loads(line),
                        time.perf_counter(),
                        sum(each.memory_info().rss for each in target.processes),
                        cpu_seconds(*target.processes),
                        cpu_seconds(target.database),
                        cpu_seconds(generator),
                        sum(sum(each.cpu_times()[:2]) for each in target.processes),
                    )
                )
    finally:
        await _end(process)
    return marks


async def _node(script: str, asked: dict[str, Any]) -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        "node",
        NODE / script,
        json.dumps(asked),
        env=os.environ | {"NODE_ENV": "production"},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )


async def _end(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()


def cpu_seconds(*processes: psutil.Process) -> float:
    """Seconds used by them and their children, those that have ended included."""
    total = 0.0
    for each in {*processes, *(child for parent in processes for child in parent.children())}:
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total
