"""A node whose database goes away, or stops answering."""

import asyncio
from contextlib import contextmanager

import pytest
from sqlalchemy import event

from app.storage import database
from tests.faults.play import playing
from tests.faults.players import MOVE_ID
from tests.support.clients import Refused, refused
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def no_other_traffic(monkeypatch):
    """Or a heartbeat would find the dead connections before the test does."""
    monkeypatch.setattr("app.cluster.heartbeat.LONGEST_BEAT_SECONDS", 600)


async def fill_the_pool(server, connections=5):
    pings = (server.service.store.ping() for _ in range(connections))
    return not any(await asyncio.gather(*pings, return_exceptions=True))


async def test_the_first_requests_after_a_restart_meet_no_dead_connection(node, postgres):
    server = await node()
    ann, _ = await server.table()
    for request in ann.look, lambda: ann.send("say", phrase="hello"):
        assert await fill_the_pool(server)
        await asyncio.to_thread(postgres.stop)
        await asyncio.to_thread(postgres.start)
        await asyncio.gather(*(request() for _ in range(3)))


@contextmanager
def soon_giving_up(server):
    """For the connections that are made meanwhile."""

    def shorten(_dialect, _record, _arguments, options):
        options.update(timeout=1, command_timeout=1)

    engine = server.service.store.engine.sync_engine
    event.listen(engine, "do_connect", shorten)
    yield
    event.remove(engine, "do_connect", shorten)


async def test_the_first_request_after_a_silence_is_answered(node, database_network):
    server = await node(database_network.url)
    ann = await server.create()
    await server.service.store.engine.dispose()
    with soon_giving_up(server):
        await eventually(lambda: fill_the_pool(server, 2))
    database_network.fall_silent()
    database_network.mend()
    await ann.look()
    database_network.cut()


async def test_play_goes_on_after_the_database_has_been_silent(
    node, postgres_url, database_network, monkeypatch
):
    server = await node(database_network.url)
    async with playing(postgres_url, server) as play:
        monkeypatch.setattr(database, "ABANDONED_SECONDS", 1)
        with soon_giving_up(server):
            await server.service.store.engine.dispose()
            await play.goes_on(moves=1)
            await play.until(database_network.at_commit(MOVE_ID, "fall_silent").done)
            play.forget_setbacks()
            await play.until(lambda: play.setbacks()["outcome_unknown"])
        assert (await server.http.get("/healthz")).is_success
        database_network.mend()
    database_network.cut()


async def test_a_node_cut_off_in_mid_commit_does_not_hold_up_the_others(
    node, database_network, monkeypatch
):
    here, there = await node(), await node(database_network.url)
    ann, ben = await here.table()
    await ben.at(there).look()
    monkeypatch.setattr(database, "ABANDONED_SECONDS", 1)
    await there.service.store.engine.dispose()
    # A new name takes a transaction, where a move is a single statement.
    struck = database_network.at_commit("stranded", "fall_silent")
    stranded = asyncio.create_task(ben.at(there).send("rename", id="stranded", name="Benjamin"))
    await eventually(struck.done)
    version = await ann.act("draw")
    database_network.cut()
    with pytest.raises(Refused):
        await stranded
    assert await ben.send("rename", id="stranded", name="Benjamin") == version + 1


async def test_a_move_whose_answer_was_lost_is_shown_though_nobody_resends_it(
    node, database_network, monkeypatch
):
    monkeypatch.setattr("app.cluster.heartbeat.LONGEST_BEAT_SECONDS", 0.1)
    ann, ben = await (await node(database_network.url)).table()
    async with ben.socket() as socket:
        before = await socket.next("update")
        database_network.at_commit("orphan", "lose_answer")
        with refused("outcome_unknown", 503):
            await ann.send("say", id="orphan", phrase="hello")
        assert (await socket.next("update"))["version"] == before["version"] + 1


async def test_a_node_stops_though_its_database_is_silent(node, database_network, monkeypatch):
    monkeypatch.setattr(database, "TIMEOUT_SECONDS", 3600)
    monkeypatch.setattr("app.cluster.node.CLOSING_SECONDS", 0.1)
    server = await node(database_network.url)
    database_network.fall_silent()
    try:
        await eventually(asyncio.create_task(server.stop()).done)
    finally:
        database_network.cut()


async def test_a_poll_that_slips_in_after_the_signal_is_answered(sqlite_server, monkeypatch):
    monkeypatch.setattr("app.sync.live.POLL_SECONDS", 3600)
    ann = await sqlite_server.create()
    sqlite_server.service.node.begin_closing()
    assert (await ann.look(after=1))["version"] == 1
