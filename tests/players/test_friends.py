import asyncio
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import select

from app.base.errors import Refusal
from app.players import seats
from app.storage import tables
from tests.support.clients import Client, refused
from tests.support.players import Keyed, keyed_table

pytestmark = pytest.mark.in_memory


async def lobby_of(key, **settings):
    host = await key.site.create(settings=settings)
    await key.add(host)
    return host


async def invited_to(key):
    return [each["code"] for each in await key.get("/invitations")]


@pytest.mark.both_databases
async def test_friends_had_seats_in_a_started_game_and_outlast_it(serve, run_for_days):
    server = await serve(keep_days=2)
    (ann, _, cy), (anns, bens, _) = await keyed_table(server, 3)
    watcher = await Keyed.new(server, await server.join(ann.code, "Di"))
    await Keyed.new(server, await server.join((await lobby_of(anns)).code, "Eli"))
    await cy.send("leave")
    await server.restart()
    await run_for_days(server, 3)
    assert await anns.games() == []
    assert (sorted(await anns.friends()), await watcher.friends()) == (["Ben", "Cy"], {})
    with refused("unknown_friend", 404):
        await bens.request("DELETE", f"/friends/{(await anns.friends())['Cy']}")


async def test_a_forgotten_friend_returns_with_a_new_game_and_its_name(server, skip_ahead):
    (ann, ben), (anns, _) = await keyed_table(server)
    known_as = (await anns.friends())["Ben"]
    await anns.request("DELETE", f"/friends/{known_as}")
    assert await anns.friends() == {}
    skip_ahead(1)
    await ann.send("finish")
    await ann.send("play_again")
    code = (await ann.room())["next"]
    await ben.at(code=code).send("rename", name="Benny")
    await ann.at(code=code).send("start")
    assert await anns.friends() == {"Benny": known_as}


@pytest.mark.both_databases
async def test_an_invitation_gives_one_seat_however_often_it_is_accepted(server):
    _, (anns, bens) = await keyed_table(server)
    host = await lobby_of(anns, by_turns=True)
    for _ in "ab":
        await anns.invite("Ben", host.code)
    (shown,) = await bens.get("/invitations")
    assert (shown["code"], shown["name"], shown["by_turns"]) == (host.code, "Ann", True)
    assert shown["friend"] == (await bens.friends())["Ann"]
    assert host.code not in await bens.codes()
    path, phone = f"/invitations/{host.code}", await bens.another()
    with refused("bad_name"):
        await bens.request("POST", path, name=" ")
    answers = await asyncio.gather(*(e.request("POST", path, name="Ben") for e in (bens, phone)))
    for joined in *answers, await bens.request("POST", path, name="Ben"):
        assert (await Client(server, joined).look())["seat"] == joined["seat"] == 1
    assert len((await host.room())["seats"]) == 2
    assert host.code in await phone.codes() and await invited_to(bens) == []


async def test_an_invitation_goes_when_it_is_declined_or_there_is_no_seat(server):
    _, (anns, bens) = await keyed_table(server)
    hosts = [await lobby_of(anns, max_seats=3) for _ in range(6)]
    for host in hosts:
        await anns.invite("Ben", host.code)
    declined, full, started, locked, left, waiting = hosts
    await bens.request("DELETE", f"/invitations/{declined.code}")
    await anns.invite("Ben", declined.code)
    for host, command in [
        *[(full, "add_bot")] * 2,
        (started, "add_bot"),
        (started, "start"),
        (locked, "lock"),
        (left, "leave"),
    ]:
        await host.send(command)
    assert await invited_to(bens) == [waiting.code]
    stranger = await server.create()
    for host, why in [
        (full, "table_full"),
        (started, "already_started"),
        (locked, "room_locked"),
        (stranger, "not_your_seat"),
    ]:
        with refused(why):
            await anns.invite("Ben", host.code)
        with refused("unknown_invitation"):
            await bens.request("POST", f"/invitations/{host.code}", name="Ben")
    await server.service.node.sweep()
    assert len(await server.rows(select(tables.invitations))) == 5


async def test_a_blocked_friend_is_not_told_and_their_invitations_do_not_arrive(server):
    _, (anns, bens) = await keyed_table(server)
    before, after = await lobby_of(anns), await lobby_of(anns)
    await anns.invite("Ben", before.code)
    path = f"/friends/{(await bens.friends())['Ann']}"
    await bens.request("POST", path, blocked=True)
    await anns.invite("Ben", after.code)
    assert await invited_to(bens) == []
    assert [each["blocked"] for each in await anns.get("/friends")] == [False]
    await bens.request("POST", path, blocked=False)
    await anns.invite("Ben", after.code)
    assert await invited_to(bens) == [after.code]


async def test_an_acceptance_that_failed_half_way_keeps_the_last_seat(server, monkeypatch):
    _, (anns, bens) = await keyed_table(server)
    lobby = await server.create(settings={"max_seats": 2})
    await anns.add(lobby)
    await anns.invite("Ben", lobby.code)
    with monkeypatch.context() as failing, refused("unavailable"):
        failing.setattr(seats, "hold", AsyncMock(side_effect=Refusal("unavailable")))
        await bens.request("POST", f"/invitations/{lobby.code}", name="Ben")
    assert (await bens.request("POST", f"/invitations/{lobby.code}", name="Ben"))["seat"] == 1
