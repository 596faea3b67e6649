"""Durable moves a second, and stored bytes a game, for real Exodus on both databases.

It loads only the servers that it starts on loopback, and stops by itself.
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import orjson
import typer
from sqlalchemy import text

from app.settings import Settings
from app.storage.database import connect
from tests.support.clients import eager_action
from tests.support.postgres import HOW_TO_INSTALL, find_programs, running_postgres
from tests.support.servers import ServerProcess

SEATS = 4
WARM_UP_SECONDS = 3
STORED_GAMES = 50


@dataclass
class Meter:
    moves: int = 0


async def play_seat(client: Any, socket: Any, meter: Meter) -> None:
    rng, ids, answered = Random(client.seat), count(), None
    update: dict[str, Any] = {}
    async for frame in socket.connection:
        message = orjson.loads(frame)
        if message["type"] == "ack":
            meter.moves += 1
        elif message["type"] == "error":
            answered = None  # Another seat's Right overtook the move.
        elif message["type"] == "update":
            update = message
        if update["status"] == "finished":
            return
        prompt = update["prompt"]
        if client.seat in update["waiting"] and prompt["id"] != answered:
            answered, action = prompt["id"], eager_action(prompt, rng)
            await socket.send(id=next(ids), type="act", prompt=answered, action=action)


async def keep_room_busy(server: Any, meter: Meter, ready: asyncio.Barrier) -> None:
    for game in count():
        clients = await server.table(people=SEATS)
        async with AsyncExitStack() as stack:
            sockets = [await stack.enter_async_context(client.socket()) for client in clients]
            if game == 0:
                await ready.wait()
            await asyncio.gather(*map(play_seat, clients, sockets, [meter] * SEATS))


async def moves_a_second(database_url: str, rooms: int, seconds: int) -> float:
    meter, ready = Meter(), asyncio.Barrier(rooms + 1)
    async with (
        ServerProcess(database_url=database_url, rate_limits="off") as server,
        asyncio.TaskGroup() as group,
    ):
        tables = [group.create_task(keep_room_busy(server, meter, ready)) for _ in range(rooms)]
        await ready.wait()
        await asyncio.sleep(WARM_UP_SECONDS)
        before, began = meter.moves, time.perf_counter()
        await asyncio.sleep(seconds)
        rate = (meter.moves - before) / (time.perf_counter() - began)
        for table in tables:
            table.cancel()
    return rate


async def watch_bots_play(server: Any) -> None:
    host = await server.create(settings={"pace": "instant"})
    await host.send("watch")
    for _ in range(SEATS):
        await host.send("add_bot")
    async with host.socket() as socket:
        await host.send("start")
        while (await socket.next("update"))["status"] != "finished":
            pass


async def rows_and_bytes(database_url: str) -> tuple[int, int]:
    """The changes stored, and the size of every table and index."""
    engine = connect(Settings(database_url=database_url))
    size = {
        "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        "postgresql": "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables",
    }[engine.dialect.name]
    async with engine.connect() as connection:
        rows = await connection.scalar(text("SELECT count(*) FROM changes"))
        stored = await connection.scalar(text(size))
    await engine.dispose()
    return int(rows), int(stored)


async def stored_a_game(database_url: str) -> tuple[float, float]:
    async with ServerProcess(database_url=database_url, rate_limits="off") as server:
        _, empty = await rows_and_bytes(database_url)
        await asyncio.gather(*(watch_bots_play(server) for _ in range(STORED_GAMES)))
        rows, full = await rows_and_bytes(database_url)
    return rows / STORED_GAMES, (full - empty) / STORED_GAMES


async def report(
    name: str, new_database: Callable[[], Awaitable[str]], rooms: int, seconds: int, runs: int
) -> None:
    rates = [await moves_a_second(await new_database(), rooms, seconds) for _ in range(runs)]
    rows, stored = await stored_a_game(await new_database())
    print(
        f"{name}: {statistics.median(rates):,.0f} moves/s"
        f" (from {min(rates):,.0f} to {max(rates):,.0f});"
        f" {stored:,.0f} bytes a game, in {rows:.0f} rows of {stored / rows:,.0f} bytes"
    )


def main(rooms: int = 100, seconds: int = 15, runs: int = 3) -> None:
    with tempfile.TemporaryDirectory() as folder:
        numbers = count()

        async def new_file() -> str:
            return f"sqlite:///{Path(folder) / f'{next(numbers)}.sqlite3'}"

        asyncio.run(report("SQLite", new_file, rooms, seconds, runs))
    programs = find_programs()
    if programs is None:
        raise SystemExit(HOW_TO_INSTALL)
    with running_postgres(programs, durable=True) as postgres:
        asyncio.run(report("Postgres", postgres.new_database, rooms, seconds, runs))


if __name__ == "__main__":
    typer.run(main)
