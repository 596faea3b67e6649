"""How long a bystander's commands wait while a class of 1,000 games is erased."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, func, literal, select

from app.base.limits import GAMES_PER_CLASS
from app.base.settings import Settings
from app.storage.database import connect, sqlite_file
from app.storage.migrate import in_one_transaction
from app.storage.tables import changes, class_rooms, classes, codes, memberships, rooms
from tests.support.classes import lesson
from tests.support.servers import ServerProcess

PAUSE_SECONDS = 0.01


async def erase_a_class(database_url: str, rows_a_game: int) -> dict[str, float]:
    settings = Settings(database_url=database_url)
    async with ServerProcess(database_url=database_url, rate_limits="off") as server:
        teacher, _ = await lesson(server, 4, game="black-death", table_size=4)
        await teacher.enrol(*(f"Pupil {number}" for number in range(190)))
        await server.stop()
        await in_one_transaction(settings, lambda to: _multiply_games(to, rows_a_game))
        await server.start()
        file = sqlite_file(settings)
        figures = {"MB before": _megabytes(file)} if file else {}
        waits: list[float] = []
        bystander = asyncio.create_task(_keep_sending(server, waits))
        await asyncio.sleep(3)
        figures["a bystander's longest ms beforehand"] = max(waits)
        waits.clear()
        began = time.perf_counter()
        (await server.http.delete(teacher.path, headers=teacher.headers)).raise_for_status()
        figures["ms until it is answered"] = 1000 * (time.perf_counter() - began)
        await _until_no_class_is_left(settings)
        figures["s until all rows have gone"] = time.perf_counter() - began
        bystander.cancel()
        with suppress(asyncio.CancelledError):
            await bystander
    figures["a bystander's p99 ms"] = sorted(waits)[len(waits) * 99 // 100]
    figures["a bystander's longest ms"] = max(waits)
    return figures | ({"MB afterwards": _megabytes(file)} if file else {})


def _megabytes(file: Path) -> float:
    return file.stat().st_size / 1e6


def _multiply_games(connection: Connection, rows_a_game: int) -> None:
    """Copies of the one game, each with its deal's row as every one of its rows."""
    room = connection.execute(select(rooms).join(class_rooms)).one()._asdict()
    class_id = connection.scalar(select(classes.c.id))
    deal = connection.execute(select(changes).filter_by(version=1)).one()._asdict()
    players = connection.scalars(select(memberships.c.member_id)).all()
    connection.execute(rooms.insert(), [room | {"id": n} for n in range(1, GAMES_PER_CLASS)])
    connection.execute(
        changes.insert(), [deal | {"room_id": 1, "version": n + 1} for n in range(rows_a_game)]
    )
    rest = [column for column in changes.c if column.name != "room_id"]
    for id_ in range(1, GAMES_PER_CLASS):
        connection.execute(class_rooms.insert(), {"room_id": id_, "class_id": class_id})
        connection.execute(codes.insert(), {"code": str(id_), "kind": "room", "target": id_})
        connection.execute(
            memberships.insert(), [{"room_id": id_, "member_id": each} for each in players]
        )
        if id_ > 1:
            copy = select(literal(id_), *rest).where(changes.c.room_id == 1)
            connection.execute(changes.insert().from_select(changes.c.keys(), copy))
    if connection.dialect.name == "postgresql":
        # As in a database that grew over a term, and is not still writing out the copies.
        connection.exec_driver_sql("ANALYZE")
        connection.exec_driver_sql("CHECKPOINT")


async def _keep_sending(server: Any, waits: list[float]) -> None:
    while True:
        # A member may make only so many changes.
        host = await server.create()
        async with host.socket() as socket:
            for number in range(1500):
                began = time.perf_counter()
                await socket.send(type="say", id=number, phrase="hello")
                answer = await socket.next("ack", "error")
                assert answer["type"] == "ack", answer
                waits.append(1000 * (time.perf_counter() - began))
                await asyncio.sleep(PAUSE_SECONDS)


async def _until_no_class_is_left(settings: Settings) -> None:
    engine = connect(settings)
    while True:
        async with engine.connect() as connection:
            if not await connection.scalar(select(func.count()).select_from(classes)):
                break
        await asyncio.sleep(0.5)
    await engine.dispose()
