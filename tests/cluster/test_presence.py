"""Who is away, when people are on different nodes.

The clock stands still unless a test moves it, so that a slow machine makes nobody away.
"""

from contextlib import AsyncExitStack

import pytest

from app.base import clock
from tests.support.classes import lesson
from tests.support.waiting import eventually

GRACE_MS = 400
GRACE = {"away_seconds": GRACE_MS / 1000}


class Time:
    def __init__(self):
        self.now = clock.now()

    async def passes(self, graces, *nodes):
        """In steps of a heartbeat, after each of which these nodes have heard from each other."""
        for _ in range(round(graces * 5)):
            self.now += GRACE_MS // 5
            await eventually(lambda: self._in_touch(nodes))

    def _in_touch(self, nodes):
        for each in nodes:
            beats = [info["seen_at"] for info in each.service.node.heartbeat.others]
            if beats.count(self.now) < len(nodes) - 1:
                return False
        return True


@pytest.fixture
def time(monkeypatch):
    time = Time()
    monkeypatch.setattr(clock, "now", lambda: time.now)
    return time


@pytest.fixture
async def connect():
    async with AsyncExitStack() as stack:

        async def open_socket(client):
            socket = await stack.enter_async_context(client.socket())
            await socket.next("update")
            return socket

        yield open_socket


async def comings_and_goings(client):
    events = (await client.look(after=0))["events"]
    return [(e["kind"], e["member"]) for e in events if e["kind"] in ("room.away", "room.back")]


async def test_nobody_is_away_while_connected_to_either_node(time, node, connect):
    here, there = await node(**GRACE), await node(**GRACE)
    ann, ben = await here.table()
    teacher, pupils = await lesson(here, 2)
    await connect(ann)
    await connect(ben.at(there))
    for pupil, site in zip(pupils, [here, there], strict=True):
        await connect((await pupil.table()).at(site))
    before = (await teacher.look())["version"]
    await time.passes(2, here, there)
    assert await comings_and_goings(ann) == []
    assert await comings_and_goings(await pupils[0].table()) == []
    assert (await teacher.look())["version"] == before


async def test_someone_whose_node_has_died_is_away_once_and_back_once(
    time, node, connect, database_network
):
    here, there = await node(**GRACE), await node(database_network.url, **GRACE)
    ann, ben = await here.table()
    await connect(ann)
    await connect(ben.at(there))
    await time.passes(0.6, here, there)
    database_network.cut()
    elsewhere = await node(**GRACE)
    await time.passes(1.4, here, elsewhere)
    assert await eventually(lambda: comings_and_goings(ann)) == [("room.away", ben.member)]
    await connect(ben.at(elsewhere))
    await time.passes(1.4, here, elsewhere)
    assert await comings_and_goings(ann) == [("room.away", ben.member), ("room.back", ben.member)]


async def test_a_node_with_no_viewers_lets_a_room_and_its_class_leave_memory(time, node, connect):
    here, there = await node(**GRACE), await node(**GRACE)
    _, pupils = await lesson(here, 2)
    tables = [await pupil.table() for pupil in pupils]
    for table in tables:
        await connect(table)
    await tables[0].at(there).look()
    assert there.service.rooms.live
    await time.passes(2, here, there)
    await eventually(lambda: not there.service.rooms.live and not there.service.classes.live)
    assert await comings_and_goings(tables[0]) == []


@pytest.mark.parametrize(
    ("others", "turn_seconds", "restarted"),
    [("playing", 300, False), ("long silent", 300, True), ("overdue", 1, True)],
)
async def test_a_nodes_first_viewer_restarts_only_clocks_that_no_other_node_keeps(
    time, node, connect, database_network, monkeypatch, others, turn_seconds, restarted
):
    monkeypatch.setattr("app.cluster.heartbeat.LONGEST_BEAT_SECONDS", 0.05)
    here = await node(database_network.url, away_seconds=20)
    there = await node(away_seconds=20)
    ann, ben = await here.table(turn_seconds=turn_seconds)
    await connect(ann)
    await eventually(there.service.node.heartbeat.live_elsewhere)
    await time.passes(1, here, there)
    if others != "playing":
        database_network.cut()
        time.now += 12_000 if others == "long silent" else 1000
    (running,) = (await ben.at(there).look())["clocks"]
    assert running["left_ms"] == turn_seconds * 1000 - (0 if restarted else GRACE_MS)


async def test_an_outage_of_the_database_makes_nobody_away(
    time, node, connect, database_network, monkeypatch
):
    monkeypatch.setattr("app.sync.timers.RETRY_MS", 10)
    here, there = [await node(database_network.url, **GRACE) for _ in range(2)]
    ann, ben = await here.table()
    await connect(ann)
    await connect(ben.at(there))
    await time.passes(1, here, there)
    database_network.cut()
    time.now += 3 * GRACE_MS
    await eventually(lambda: not here.service.node.listener.listening)
    database_network.mend()
    await time.passes(2, here, there)
    assert await comings_and_goings(ann) == []
