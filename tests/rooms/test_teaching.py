"""Hints and the guided game."""

from hashlib import sha256

import pytest

from tests.support.classes import lesson, whose_turn
from tests.support.clients import refused
from tests.support.counting import Counting
from tests.support.teaching import own_move_or_end
from tests.support.toy import toy_games

pytestmark = pytest.mark.in_memory


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def hint(client):
    return client.request("POST", "/hint")


async def test_a_position_has_one_hint_which_is_worked_out_and_announced_once(serve, mind):
    server = await serve(games=mind.games())
    ann, ben = await server.table(game="counting", hints=True)
    first, start = await hint(ann), await ann.look()
    assert first == {
        "position": start["position"],
        "action": {"type": "add", "number": 3},
        "reason": {"kind": "total", "values": {"total": 3}},
        "level": "strong",
    }
    assert await hint(ann) == first
    assert (await ben.kinds()).count("room.hinted") == 1
    await ann.act("add")
    await ann.send("undo")
    assert (await hint(ann))["action"] == first["action"]
    assert len(mind.searches()) == 1

    await ann.act("add")
    mind.fault.touch()
    fallback = await hint(ben)
    assert (fallback["level"], fallback["reason"]["values"]) == ("steady", {"total": 2})
    mind.fault.unlink()
    assert await hint(ben) == fallback
    assert (await ben.kinds()).count("room.hinted") == 3


async def test_a_hint_is_only_for_a_player_who_must_move_where_hints_are_on(serve, mind):
    server = await serve(games=mind.games(), bot_workers=0)
    ann, ben = await server.table(game="counting")
    with refused("hints_off", 403):
        await hint(ann)
    await ann.send("set_settings", settings={"hints": True})
    with refused("no_hint", 409):
        await hint(ben)
    with refused("not_seated"):
        await hint(await server.join(ann.code, "Cy"))
    await ann.send("pause")
    with refused("paused"):
        await hint(ann)
    assert "room.hinted" not in await ann.kinds()


async def test_a_game_whose_bots_fail_or_that_has_no_guide_says_so_and_goes_on(serve):
    server = await serve(games=toy_games(), bot_workers=0)
    ann, _ = await server.table(game="toy", hints=True)
    with refused("no_hint", saying="no hint for this move"):
        await hint(ann)
    await ann.act("motto", text="Hello")
    with refused("no_guide", 422):
        await server.create(game="toy", guided=True)


async def test_young_readers_get_hints_until_their_teacher_says_otherwise(serve):
    server = await serve(bot_workers=0)
    teacher, pupils = await lesson(server, 2, settings={"young_readers": True})
    mover = await whose_turn(*[await pupil.table() for pupil in pupils])
    offers = (await mover.look())["prompt"]["offers"]
    assert {"action": (await hint(mover))["action"]} in offers
    await teacher.send("set_settings", settings={"hints": False})
    with refused("hints_off"):
        await hint(mover)


async def test_a_guided_game_is_dealt_at_once_and_leads_to_a_real_one(serve, mind):
    server = await serve(games=mind.games(), bot_workers=0)
    with refused("bad_option"):
        await server.create(game="counting", guided=True, options={"any": 1})
    ann = await server.create(game="counting", guided=True, settings={"pace": "instant"})
    start = await ann.look()
    room, fixed = start["room"], sha256(Counting.guide.seed.encode()).hexdigest()
    assert [seat["bot"] for seat in room["seats"]] == [None, "easy"]
    assert room["shuffle"] == {"hash": fixed, "seed": None, "origin": "guide"}
    clocks = room["settings"]["turn_seconds"], room["settings"]["window_seconds"]
    assert (start["tips"], room["settings"]["hints"], clocks) == (["begin"], True, (None, None))

    await ann.act("add")
    await server.restart()
    assert (await own_move_or_end(ann))["tips"] == ["go_on"]
    await ann.act("add")
    end = await own_move_or_end(ann)
    assert (end["result"]["reason"], len(end["view"]["added"])) == ("guide", 4)

    await ann.send("play_again")
    real = ann.at(code=(await ann.room())["next"])
    await real.send("start")
    update = await real.look()
    assert "tips" not in update
    assert update["room"]["shuffle"]["hash"] != fixed
    assert update["room"]["series_games"] == 0
