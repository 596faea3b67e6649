"""A database that goes away, in mid-play, under a real server process."""

import asyncio
import json

import pytest

from tests.faults.play import playing
from tests.faults.players import MOVE_ID, RESEND
from tests.support.admin import TOKEN, Admin
from tests.support.clients import Refused
from tests.support.postgres import cut_connections
from tests.support.waiting import eventually


async def test_postgres_is_restarted_crashes_and_cuts_its_connections(
    postgres, postgres_url, launch
):
    server = await launch(postgres_url)
    async with playing(postgres_url, server) as play:
        for mode in "fast", "immediate":
            await asyncio.to_thread(postgres.stop, mode)
            try:
                assert (await server.http.get("/readyz")).status_code == 503
            finally:
                await asyncio.to_thread(postgres.start)
            await play.goes_on()
        for _ in range(2):
            assert await cut_connections(postgres_url)
            await play.goes_on()


async def test_a_connection_is_cut_on_either_side_of_a_commit(
    postgres_url, database_network, launch
):
    server = await launch(database_network.url)
    async with playing(postgres_url, server) as play:
        for fault in ["lose_answer", "lose_commit"] * 2:
            play.forget_setbacks()
            await play.until(database_network.at_commit(MOVE_ID, fault).done)
            await play.until(lambda: play.setbacks()["outcome_unknown"])
            await play.goes_on(moves=2)


async def test_a_full_disk_gives_no_false_success_and_play_goes_on_once_there_is_room(
    sqlite_url, launch
):
    server = await launch(sqlite_url)
    idle, _ = await server.table()
    async with playing(sqlite_url, server) as play:
        for then_killed in False, False, True:
            with server.disk_full():
                for _ in range(5):
                    with pytest.raises(Refused) as caught:
                        await idle.send("say", phrase="hello")
                    assert caught.value.code in RESEND
                assert "room.talk" not in await idle.kinds()
                if then_killed:
                    # So that the audit misses whatever was acknowledged from memory alone.
                    await server.kill()
            if then_killed:
                await server.start()
            await play.goes_on()
        assert play.setbacks()


async def test_an_idle_server_is_not_ready_while_its_disk_is_full_and_tells_the_admin(
    sqlite_url, launch
):
    server = await launch(sqlite_url, admin_token=TOKEN)

    async def readiness_is(status):
        return (await server.http.get("/readyz")).status_code == status

    with server.disk_full():
        await eventually(lambda: readiness_is(503))
        warning = (await Admin(server).get("/overview"))["warnings"][0]
        assert warning["code"] == "cannot_store"
        assert "may be full" in warning["message"]
        assert (await server.http.get("/healthz")).is_success
    await eventually(lambda: readiness_is(200))
    assert "cannot_store" not in await Admin(server).warnings()
    for _ in range(3):
        await server.http.get("/api/v1/admin/overview")
    await server.stop()
    assert "The database stores changes again" in server.log
    entries = [json.loads(line) for line in server.log.splitlines() if "wrong admin" in line]
    assert [entry.get("repeats") for entry in entries] == [None, 2]
