"""What games by turns cost a server while they all wait for somebody's move."""

import asyncio

from sqlalchemy import Connection, select

from app.base.settings import Settings
from app.storage.migrate import in_one_transaction
from app.storage.tables import changes, codes, rooms, wakeups
from benchmarks.rig import Rig, cpu_seconds
from tests.support.servers import ServerProcess

WAITING_GAMES = 10_000
# For the first sweep, which is no part of waiting.
SETTLING_SECONDS = 8


async def leave_waiting(rig: Rig, database_url: str, seconds: float) -> dict[str, float]:
    async with ServerProcess(database_url=database_url) as server:
        await server.table(3, game="ten", by_turns=True)
    figures = await _idle(rig, database_url, seconds, "one game")
    await in_one_transaction(Settings(database_url=database_url), _multiply_games)
    return figures | await _idle(rig, database_url, seconds, f"{WAITING_GAMES:,} games")


async def _idle(rig: Rig, database_url: str, seconds: float, name: str) -> dict[str, float]:
    async with rig.tenfold(database_url) as target:
        await asyncio.sleep(SETTLING_SECONDS)
        before = cpu_seconds(*target.processes, target.database)
        await asyncio.sleep(seconds)
        used = cpu_seconds(*target.processes, target.database) - before
        memory = sum(each.memory_info().rss for each in target.processes)
    return {f"{name}, MB": memory / 1e6, f"{name}, ms of CPU a minute": 60_000 * used / seconds}


def _multiply_games(connection: Connection) -> None:
    numbers = range(1, WAITING_GAMES)
    for table, key in (rooms, "id"), (codes, "target"), (changes, "room_id"), (wakeups, "room_id"):
        for row in connection.execute(select(table)).all():
            copies = [row._asdict() | {key: number} for number in numbers]
            for copy in copies if table is codes else ():
                copy["code"] = str(copy[key])
            connection.execute(table.insert(), copies)
