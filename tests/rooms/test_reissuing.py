"""A seat belongs to its player."""

import pytest

from app.rooms.rules.reissuing import HANDOVERS_KEPT
from tests.support.clients import refused
from tests.support.replays import replay
from tests.support.rooms import ANN, BEN, CY

pytestmark = pytest.mark.in_memory


@pytest.fixture
async def server(serve):
    return await serve(away_seconds=0.2)


async def test_a_stand_in_host_keeps_the_game_going_and_takes_nothing(a_room):
    room = await a_room(ANN, BEN, CY, started=True, pace="relaxed")
    await room.goes_away(ANN, CY)
    seen = await room[BEN].room()
    assert (seen["host"], seen["owner"]) == (room[BEN].member, room[ANN].member)
    for seat in 0, 2:
        with refused("not_host", 403, "standing in"):
            await room[BEN].request("POST", f"/seats/{seat}/link")
    assert await room.refuses(BEN, "make_host", member=BEN) == "not_host"
    assert await room.refuses(BEN, "rename", member=ANN, name="Loser") == "not_host"
    assert await room.refuses(BEN, "finish") == "not_host"
    await room.sends(BEN, "pause")
    await room.sends(BEN, "hand_to_bot", seat=0)
    assert (await room[ANN].room())["host"] == room[ANN].member


async def test_a_stand_in_host_cannot_remove_the_maker_from_the_lobby(a_room):
    room = await a_room(ANN, BEN, CY)
    await room.goes_away(ANN, CY)
    assert await room.refuses(BEN, "remove", member=ANN) == "not_host"
    await room.sends(BEN, "remove", member=CY)
    assert (await room[ANN].look())["seat"] == 0


async def test_the_old_device_is_told_who_and_takes_the_seat_back_for_good(a_room, server):
    room = await a_room(ANN, BEN, started=True)
    hand = (await room[BEN].look())["view"]["hand"]
    thief = await room[ANN].give_away(1)
    link = await thief.request("POST", "/recovery-link")
    await room.sends(ANN, "rename", name="Nobody")
    await server.restart()
    error = (await server.http.get(room[BEN].path, headers=room[BEN].headers)).json()["error"]
    assert (error["code"], error["can_reclaim"]) == ("replaced", True)
    assert error["message"].startswith("Ann gave your seat")
    with refused("replaced", 403):
        await room.sends(BEN, "say", phrase="hello")

    async with thief.socket() as socket:
        await socket.next("update")
        version = await room.sends(BEN, "reclaim_seat", id="mine")
        assert await socket.close_code() == 4409
    assert await room.sends(BEN, "reclaim_seat", id="mine") == version
    update = await room[BEN].look()
    assert (update["seat"], update["view"]["hand"]) == (1, hand)
    assert [seat["name"] for seat in update["room"]["seats"]] == ["Nobody", "Ben"]
    with refused("replaced", 403, "another device now"):
        await thief.send("reclaim_seat")
    with refused("replaced"):
        await server.redeem(room.code, link["secret"])

    await room.sends(ANN, "finish")
    for seen in await room[BEN].room(), (await replay(room[BEN]))["end"]["room"]:
        assert [seat["changed_hands"] for seat in seen["seats"]] == [False, True]


@pytest.mark.parametrize("trick", ["resign", "leave", "reissue", "crowd"])
async def test_nothing_that_the_new_holder_does_keeps_the_old_one_out(a_room, server, trick):
    room = await a_room(ANN, BEN, started=True, pace="relaxed")
    thief = await room[ANN].give_away(1)
    if trick == "reissue":
        for _ in range(HANDOVERS_KEPT + 1):
            thief = await room[ANN].give_away(1)
    elif trick == "crowd":
        for _ in range(51):
            await (await server.join(room.code)).send("leave")
    else:
        await thief.send(trick)
    await room.sends(BEN, "reclaim_seat")
    update = await room[BEN].look()
    seat = update["room"]["seats"][update["seat"]]
    assert (seat["seat"], seat["name"], seat["person"], seat["bot"]) == (1, "Ben", True, None)
    assert update["room"]["spectators"] == []
    with refused("replaced"):
        await thief.look()


@pytest.mark.real_server
async def test_the_seat_can_be_taken_back_after_the_end_and_in_the_rematch(a_room, server):
    room = await a_room(ANN, BEN, started=True)
    await room[ANN].give_away(1)
    await room.sends(ANN, "finish")
    await room.sends(ANN, "play_again")
    await server.restart()
    rematch = room[BEN].at(code=(await room[ANN].room())["next"])
    with refused("replaced", saying="Ann gave"):
        await rematch.look()
    for place in room[BEN], rematch:
        await place.send("reclaim_seat")
        assert (await place.look())["seat"] == 1
    assert [seat["changed_hands"] for seat in (await rematch.room())["seats"]] == [False, False]


async def test_a_seat_that_was_resigned_is_simply_a_bots_in_the_rematch(a_room):
    room = await a_room(ANN, BEN, started=True, pace="relaxed")
    thief = await room[ANN].give_away(1)
    await thief.send("resign")
    await room.sends(ANN, "finish")
    await room.sends(ANN, "play_again")
    code = (await room[ANN].room())["next"]
    await thief.at(code=code).send("sit")
    await room[ANN].at(code=code).send("start")
    with refused("bad_token"):
        await room[BEN].at(code=code).send("reclaim_seat")
    assert len((await room[ANN].at(code=code).room())["seats"]) == 3
