"""A seat belongs to its player."""

import pytest

from app.rooms.rules.reissuing import HANDOVERS_KEPT
from tests.support.clients import refused
from tests.support.replays import replay

pytestmark = pytest.mark.in_memory


async def until_away(watcher, seat):
    await watcher.until(lambda update: update["room"]["seats"][seat]["away"])


async def give_away(host, seat):
    async with host.socket():
        await until_away(host, seat)
        link = await host.request("POST", f"/seats/{seat}/link")
        return await host.site.redeem(host.code, link["secret"])


@pytest.fixture
async def server(serve):
    return await serve(away_seconds=0.2)


async def test_a_stand_in_host_keeps_the_game_going_and_takes_nothing(server):
    ann, ben, _ = await server.table(people=3, pace="relaxed")
    async with ben.socket():
        await until_away(ben, 0)
        await until_away(ben, 2)
        room = await ben.room()
        assert (room["host"], room["owner"]) == (ben.member, ann.member)
        for seat in 0, 2:
            with refused("not_host", 403, "standing in"):
                await ben.request("POST", f"/seats/{seat}/link")
        for command, fields in [
            ("make_host", {"member": ben.member}),
            ("rename", {"member": ann.member, "name": "Loser"}),
            ("finish", {}),
        ]:
            with refused("not_host"):
                await ben.send(command, **fields)
        await ben.send("pause")
        await ben.send("hand_to_bot", seat=0)
        assert (await ann.room())["host"] == ann.member


async def test_a_stand_in_host_cannot_remove_the_maker_from_the_lobby(server):
    ann = await server.create()
    ben, cy = await server.join(ann.code), await server.join(ann.code, "Cy")
    async with ben.socket():
        await until_away(ben, 0)
        await until_away(ben, 2)
        with refused("not_host"):
            await ben.send("remove", member=ann.member)
        await ben.send("remove", member=cy.member)
    assert (await ann.look())["seat"] == 0


async def test_the_old_device_is_told_who_and_takes_the_seat_back_for_good(server):
    ann, ben = await server.table()
    hand = (await ben.look())["view"]["hand"]
    thief = await give_away(ann, 1)
    link = await thief.request("POST", "/recovery-link")
    await ann.send("rename", name="Nobody")
    await server.restart()
    error = (await server.http.get(ben.path, headers=ben.headers)).json()["error"]
    assert (error["code"], error["can_reclaim"]) == ("replaced", True)
    assert error["message"].startswith("Ann gave your seat")
    with refused("replaced", 403):
        await ben.send("say", phrase="hello")

    async with thief.socket() as socket:
        await socket.next("update")
        version = await ben.send("reclaim_seat", id="mine")
        assert await socket.close_code() == 4409
    assert await ben.send("reclaim_seat", id="mine") == version
    update = await ben.look()
    assert (update["seat"], update["view"]["hand"]) == (1, hand)
    assert [seat["name"] for seat in update["room"]["seats"]] == ["Nobody", "Ben"]
    with refused("replaced", 403, "another device now"):
        await thief.send("reclaim_seat")
    with refused("replaced"):
        await server.redeem(ann.code, link["secret"])

    await ann.send("finish")
    for room in await ben.room(), (await replay(ben))["end"]["room"]:
        assert [seat["changed_hands"] for seat in room["seats"]] == [False, True]


@pytest.mark.parametrize("trick", ["resign", "leave", "reissue", "crowd"])
async def test_nothing_that_the_new_holder_does_keeps_the_old_one_out(server, trick):
    ann, ben = await server.table(pace="relaxed")
    thief = await give_away(ann, 1)
    if trick == "reissue":
        for _ in range(HANDOVERS_KEPT + 1):
            thief = await give_away(ann, 1)
    elif trick == "crowd":
        for _ in range(51):
            await (await server.join(ann.code)).send("leave")
    else:
        await thief.send(trick)
    await ben.send("reclaim_seat")
    update = await ben.look()
    seat = update["room"]["seats"][update["seat"]]
    assert (seat["seat"], seat["name"], seat["person"], seat["bot"]) == (1, "Ben", True, None)
    assert update["room"]["spectators"] == []
    with refused("replaced"):
        await thief.look()


@pytest.mark.real_server
async def test_the_seat_can_be_taken_back_after_the_end_and_in_the_rematch(server):
    ann, ben = await server.table()
    await give_away(ann, 1)
    await ann.send("finish")
    await ann.send("play_again")
    await server.restart()
    rematch = ben.at(code=(await ann.room())["next"])
    with refused("replaced", saying="Ann gave"):
        await rematch.look()
    for place in ben, rematch:
        await place.send("reclaim_seat")
        assert (await place.look())["seat"] == 1
    assert [seat["changed_hands"] for seat in (await rematch.room())["seats"]] == [False, False]


async def test_a_seat_that_was_resigned_is_simply_a_bots_in_the_rematch(server):
    ann, ben = await server.table(pace="relaxed")
    thief = await give_away(ann, 1)
    await thief.send("resign")
    await ann.send("finish")
    await ann.send("play_again")
    code = (await ann.room())["next"]
    await thief.at(code=code).send("sit")
    await ann.at(code=code).send("start")
    with refused("bad_token"):
        await ben.at(code=code).send("reclaim_seat")
    assert len((await ann.at(code=code).room())["seats"]) == 3
