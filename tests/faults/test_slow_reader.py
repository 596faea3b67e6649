"""A client that says hello and then never reads."""

import gc
import json
import socket
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect

from app.sync.subscribers import Subscriber
from tests.faults.play import playing
from tests.support.servers import LocalServer
from tests.support.waiting import eventually

SMALL_BUFFER = 4096


@asynccontextmanager
async def never_reading(client):
    """Gives its port. It is owed more than the kernel will hold, which is made little."""
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, SMALL_BUFFER)
    client.site.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SMALL_BUFFER)
    raw.connect(("127.0.0.1", client.site.port))
    connection = await connect(f"ws://tenfold.test{client.path}/ws", sock=raw, ping_interval=None)
    connection.transport.pause_reading()
    await connection.send(json.dumps({"type": "hello", "token": client.token}))
    # Each is answered with an error that repeats its id.
    for _ in range(200):
        await connection.send(json.dumps({"id": "x" * 200}))
    try:
        yield raw.getsockname()[1]
    finally:
        connection.transport.abort()


def is_subscribed(member):
    gc.collect()
    return any(type(each) is Subscriber and each.member_id == member for each in gc.get_objects())


async def test_it_is_dropped_and_freed_while_its_room_plays_on(sqlite_url, monkeypatch):
    monkeypatch.setattr("app.server.transport.sender.PING_SECONDS", 0.5)
    monkeypatch.setattr("app.server.transport.sender.SILENT_SECONDS", 2.5)
    async with LocalServer(sqlite_url) as server, playing(sqlite_url, server) as play:
        watcher = await server.join(play.players[0].client.code, watch=True)
        async with never_reading(watcher) as port:
            await play.goes_on()
            await play.stop()
            await eventually(lambda: port not in server.peer_ports())
            await eventually(lambda: not is_subscribed(watcher.member))
        play.resume()


async def test_it_does_not_hold_up_a_shutdown(sqlite_server, caplog):
    ann = await sqlite_server.create()
    async with never_reading(ann) as port:
        await ann.look()
        assert port in sqlite_server.peer_ports()
        await sqlite_server.stop()
        assert not sqlite_server.peer_ports()
    assert "graceful shutdown exceeded" not in caplog.text
