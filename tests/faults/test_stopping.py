"""A server that is killed, or asked to stop, in mid-play."""

import asyncio
import json
import os
import signal

from sqlalchemy import select

from app.base import clock
from app.storage.tables import changes, nodes
from tests.faults.audit import stored_rows
from tests.faults.play import playing
from tests.support.classes import lesson
from tests.support.waiting import eventually

KILLS = int(os.environ.get("KILLS", "8"))
SERVICE_RESTART = 1012


async def test_kill_9_loses_no_move_and_doubles_none(database_url, launch):
    server = await launch(database_url)
    async with playing(database_url, server) as play:
        for _ in range(KILLS):
            await server.kill()
            await server.start()
            await play.goes_on()


async def test_a_killed_servers_deadline_is_kept_with_nobody_watching(sqlite_url, launch):
    server = await launch(sqlite_url)
    await server.table(by_turns=True, turn_seconds=2)
    await server.kill()
    killed_at = clock.now()
    await server.start()

    async def bots_moves():
        moves = select(changes.c.at).where(changes.c.game_version == changes.c.version)
        return await stored_rows(sqlite_url, moves.where(changes.c.at > killed_at))

    assert await eventually(bots_moves)


async def waiting_poll(client):
    """Sent by hand, so that it is known to have left. Gives a task for the update."""
    version = (await client.look())["version"]
    reader, writer = await asyncio.open_connection("127.0.0.1", client.site.port)
    request = f"GET {client.path}?after={version} HTTP/1.1\r\nHost: tenfold.test\r\n"
    writer.write(f"{request}Authorization: Bearer {client.token}\r\n\r\n".encode())

    async def update():
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        assert head.startswith(b"HTTP/1.1 200")
        return json.loads(body)

    # Requests are read in the order in which they came.
    await client.look()
    return asyncio.create_task(update())


async def test_sigterm_answers_the_polls_closes_the_sockets_and_exits(database_url, launch):
    server = await launch(database_url, away_seconds=600)
    idle, (teacher, _) = await server.create(), await lesson(server, 2)
    async with playing(database_url, server), idle.socket() as socket:
        await socket.next("update")
        polls = [await waiting_poll(idle), await waiting_poll(teacher)]
        await server.stop()
        # Once it has finished, uvicorn passes the signal on, as a shell or systemd expects.
        assert server.process.returncode == -signal.SIGTERM
        assert "Finished server process" in server.log
        assert [(await poll)["status"] for poll in polls] == ["lobby", "playing"]
        assert await socket.close_code() == SERVICE_RESTART
        assert await stored_rows(database_url, select(nodes)) == []
        await server.start()
