"""Nobody is stranded."""

import asyncio

import pytest
from sqlalchemy import select

from app.storage.tables import secrets
from tests.support.clients import refused

pytestmark = pytest.mark.in_memory


def is_away(seat):
    return lambda update: update["room"]["seats"][seat]["away"]


async def reissue(host, seat):
    return await host.request("POST", f"/seats/{seat}/link")


@pytest.mark.real_server
async def test_a_second_tab_and_a_restart_bring_back_the_same_seat_and_prompt(server):
    ann, _ = await server.table()
    await ann.act("draw")
    async with ann.socket() as first, ann.socket() as second:
        before = await first.next("update")
        assert await second.next("update") == before
    await server.restart()
    assert await ann.look() == before


async def test_a_recovery_link_opens_the_seat_on_another_device_too(server):
    ann, _ = await server.table()
    await ann.send("lock")
    saved = await ann.request("POST", "/recovery-link")
    page = f"{server.url}/r/{ann.code}?invite={(await ann.request('GET', '/summary'))['invite']}"
    assert saved["link"] == f"{page}#seat={saved['secret']}"
    await server.restart()
    tablet = await server.redeem(ann.code, saved["secret"])
    assert await tablet.look() == await ann.look()
    assert await ann.request("POST", "/recovery-link") == saved


async def test_a_links_secret_is_no_token_and_nothing_secret_is_stored_as_it_is(server):
    ann = await server.create(key="a-key-of-our-own")
    secret = (await ann.request("POST", "/recovery-link"))["secret"]
    with refused("bad_token", 401):
        await ann.at(token=secret).look()
    with refused("bad_link", 403):
        await server.redeem(ann.code, ann.token)
    with refused("bad_token", 401):
        await server.redeem((await server.create()).code, secret)
    stored = str(await server.rows(select(secrets)))
    assert ann.member in stored
    assert not any(each in stored for each in (ann.token, secret, "a-key-of-our-own"))


@pytest.mark.real_server
async def test_a_reissued_seat_is_announced_works_once_and_revokes_the_old_token(forgetful):
    ann, ben = await forgetful.table()
    hand = (await ben.look())["view"]["hand"]
    recovery = (await ben.request("POST", "/recovery-link"))["secret"]
    async with ann.socket():
        await ann.until(is_away(1))
        secret = (await reissue(ann, 1))["secret"]
        laptop = await forgetful.redeem(ann.code, secret, key="lost-answer")
        again = await forgetful.redeem(ann.code, secret, key="lost-answer")
    update = await laptop.look()
    assert again.membership == laptop.membership
    assert (update["seat"], update["view"]["hand"]) == (1, hand)
    assert [seat["name"] for seat in update["room"]["seats"]] == ["Ann", "Ben"]
    assert {"room.link_issued", "room.link_used"} <= set(await ann.kinds())
    with refused("bad_link"):
        await forgetful.redeem(ann.code, secret)
    with refused("replaced", 403):
        await ben.look()
    with refused("replaced", 403):
        await forgetful.redeem(ann.code, recovery)
    async with ben.socket() as socket:
        assert await socket.close_code() == 4409


async def test_only_an_absent_players_seat_can_be_reissued_or_handed_to_a_bot(forgetful):
    ann, ben = await forgetful.table(bots=1, pace="relaxed")
    async with ann.socket() as first, ben.socket() as second:
        await asyncio.gather(first.next("update"), second.next("update"))
        for seat in 1, 2:
            with refused("not_absent", 409):
                await reissue(ann, seat)
            with refused("not_absent", 409):
                await ann.send("hand_to_bot", seat=seat)
        with refused("not_host", 403):
            await reissue(ben, 0)
        with refused("unknown_member", 404):
            await reissue(ann, -1)


async def test_a_link_is_void_once_the_player_has_come_back(forgetful):
    ann, ben = await forgetful.table()
    async with ann.socket():
        await ann.until(is_away(1))
        secret = (await reissue(ann, 1))["secret"]
        assert (await ben.look())["seat"] == 1
    with refused("bad_link"):
        await forgetful.redeem(ann.code, secret)


async def test_a_bot_stands_in_for_an_absent_player_who_can_take_the_seat_back(forgetful):
    ann, ben = await forgetful.table()
    async with ann.socket():
        await ann.act("draw")
        await ann.act("discard")
        await ann.until(is_away(1))
        await ann.send("hand_to_bot", seat=1)
        await ann.until(lambda update: update["waiting"] == [0])
        assert (await ben.look())["prompt"] is None
        with refused("bot_has_seat"):
            await ben.send("act", prompt="any", action={})
        await ben.send("reclaim_seat")
    seat = (await ben.room())["seats"][1]
    assert (seat["bot"], seat["name"], seat["away"]) == (None, "Ben", False)


async def test_resigning_leaves_a_bot_in_the_seat_for_good_and_passes_hosting_on(server):
    ann, ben = await server.table()
    await ann.send("resign")
    update = await ben.until(lambda update: update["waiting"] == [1])
    assert (update["room"]["seats"][0]["bot"], update["room"]["host"]) == ("steady", ben.member)
    watching = await ann.look()
    assert (watching["seat"], watching["view"]["hand"]) == (None, [])
    with refused("not_seated"):
        await ann.send("reclaim_seat")


async def test_when_the_host_leaves_a_player_hosts_and_never_a_spectator(server):
    ann = await server.create()
    cy = await server.join(ann.code, "Cy", watch=True)
    ben = await server.join(ann.code)
    left = await ann.send("leave", id="goodbye")
    assert await ann.send("leave", id="goodbye") == left
    assert (await cy.room())["host"] == ben.member
    await ben.send("leave")
    assert (await cy.room())["host"] is None
    await cy.send("sit")
    assert (await cy.room())["host"] == cy.member


async def test_hosting_passes_on_while_the_host_is_away_and_returns_with_them(forgetful):
    ann, ben = await forgetful.table()
    await ann.send("pause")
    async with ben.socket():
        await ben.until(lambda update: update["room"]["host"] == ben.member)
        await ben.send("resume")
        assert (await ann.room())["host"] == ann.member


@pytest.mark.slow
async def test_a_waiting_poll_counts_as_being_there(serve):
    ann, ben, cy = await (await serve(away_seconds=2)).table(people=3)

    async def keep_polling():
        version = 0
        while True:
            version = (await ben.look(after=version))["version"]

    polling = asyncio.create_task(keep_polling())
    async with ann.socket():
        await cy.look()
        update = await ann.until(is_away(2))
        assert not update["room"]["seats"][1]["away"]
        polling.cancel()
        await ann.until(is_away(1))
