"""What has been left is freed at once. Cycles would pile up, and then stall every room."""

import asyncio
import gc
import weakref

import pytest
from websockets.server import ServerProtocol

from app.server.transport.http import GuardedHttp
from app.server.transport.websocket import GuardedSocket
from app.sync.log import ChangeLog
from tests.support.classes import new_class
from tests.support.servers import LocalServer
from tests.support.waiting import eventually

KINDS = ChangeLog, GuardedHttp, GuardedSocket, ServerProtocol


def alive():
    return weakref.WeakSet(each for each in gc.get_objects() if issubclass(type(each), KINDS))


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("in_class", [False, True])
async def test_rooms_classes_and_sockets_need_no_collection(sqlite_url, no_collector, in_class):
    earlier = alive()
    async with LocalServer(sqlite_url, away_seconds=0.4) as server:
        if in_class:
            teacher = await new_class(server)
            pupils = await teacher.pupils(2)
            async with pupils[0].socket() as first, pupils[1].socket() as second:
                await asyncio.gather(first.next("update"), second.next("update"))
                await teacher.send("start")
            await teacher.tables()
            player = await pupils[0].table()
        else:
            player, _ = await server.table()
        async with player.socket() as socket:
            await socket.next("update")
            await player.send("say", phrase="hello")
            held = alive() - earlier
            assert {ChangeLog, GuardedSocket, ServerProtocol} <= {
                kind for each in held for kind in type(each).__mro__
            }
        await eventually(lambda: not held)
