"""By turns, someone who returns is played back what they would have seen live, and no more."""

import json
from random import Random

import pytest

from app.replays import recap as recaps
from games import GAMES
from games.core import to_data
from games.core.playout import ask
from tests.support.by_turns import DAY, take_turn
from tests.support.clients import refused
from tests.support.replays import SEED, dealt

pytestmark = pytest.mark.in_memory


async def recap(client, **query):
    return await client.request("GET", "/replay/recap", params=query)


async def versions(client, **query):
    return [moment["version"] for moment in (await recap(client, **query))["moments"]]


async def move(players):
    """One move, as `steady` would make it. Returns who made it, and its version."""
    host = players[0]
    async with host.site.service.rooms.open(host.code) as live, live.log.reading() as room:
        seat = room.waiting()[0]
        action = ask(room.rules, room.game, seat, room.rules.bots()["steady"], Random(0))
        prompt = room.prompt_id(seat)
    return seat, await players[seat].send("act", prompt=prompt, action=to_data(action))


async def seen_live(client, after, **query):
    """What an update tells of the latest position, in the shape of a recap's moment."""
    update = await client.look(after=after, **query)
    events = [
        {name: value for name, value in event.items() if name not in ("version", "private")}
        for event in update["events"]
        if not event["kind"].startswith("room.")
    ]
    return {name: update[name] for name in ("version", "view", "waiting", "turn")} | {
        "events": events
    }


@pytest.mark.parametrize("game", GAMES)
async def test_it_is_what_each_seat_and_a_spectator_were_sent_live(game, server):
    players = await dealt(server, game, 3, by_turns=True)
    dealt_at = (await players[0].look())["version"]
    viewers = [*players, await server.join(players[0].code, "Eli", watch=True)]
    version = (await players[0].look())["version"]
    seen = []
    for viewer in viewers:
        seen.append([await seen_live(viewer, 0) | {"version": dealt_at, "events": []}])
    for _ in range(12):
        before, (mover, version) = version, await move(players)
        for viewer, moments in zip(viewers, seen, strict=True):
            moments.append(await seen_live(viewer, before))
        seen[mover] = [seen[mover][-1] | {"events": []}]
    for viewer, moments in zip(viewers, seen, strict=True):
        found = await recap(viewer)
        assert found == {"seat": viewer.seat, "moments": moments, "truncated": False}
        assert SEED not in json.dumps(found)


async def test_it_begins_after_what_a_device_has_shown(server):
    ann, ben = await dealt(server, "exodus", by_turns=True)
    await take_turn(ann)
    _, drew, played = await versions(ben)
    assert await versions(ben, after=drew) == [drew, played]
    assert await versions(ben, after=played + 9) == await versions(ann) == [played]


async def test_a_turn_that_a_bot_made_for_a_player_is_not_their_last_move(server, calendar):
    ann, _ = await dealt(server, "exodus", by_turns=True, turn_seconds=DAY)
    (deal,) = await versions(ann)
    await calendar.runs(1.1 * DAY, server)
    first, *bots = await versions(ann)
    assert (first, len(bots)) == (deal, 2)


async def test_a_move_that_was_taken_back_is_left_out(server):
    ann, ben = players = await dealt(server, "exodus", by_turns=True)
    await take_turn(ann)
    standing = [await versions(ann), await versions(ben)]
    _, drew = await move(players)
    await ben.act("discard")
    await ben.send("undo")
    assert await versions(ann) == [*standing[0], drew]
    assert await versions(ben) == [drew]


async def test_a_seats_new_holder_gets_nothing_from_before_they_had_it(server, calendar):
    ann, ben = await dealt(server, "exodus", by_turns=True, turn_seconds=DAY)
    await take_turn(ann)
    await calendar.runs(1.1 * DAY, server)
    heir = await ann.give_away(1)
    (given,) = (await recap(heir))["moments"]
    assert (given["view"], given["events"]) == ((await heir.look())["view"], [])
    await take_turn(ann)
    assert (await versions(heir))[0] == given["version"]
    with refused("replaced"):
        await recap(ben)


async def test_a_shared_device_gets_only_the_hand_that_it_uncovers(server):
    ann, ben = await dealt(server, "exodus", by_turns=True, sharing=["Cy"])
    eli = await server.join(ann.code, "Eli", watch=True)
    before = (await ann.look())["version"]
    await move([ann])
    public = await recap(eli)
    assert await recap(ben) == await recap(ben, player=ann.member) == public
    assert await recap(eli, player=ben.member) == public
    for seat in (await ben.room())["seats"][1:]:
        own = await recap(ben, player=seat["member"])
        assert own["seat"] == seat["seat"]
        assert own["moments"][-1] == await seen_live(ben, before, player=seat["member"])


async def test_a_seat_with_nothing_to_hide_now_does_not_show_what_it_hid_before(
    server, monkeypatch
):
    ann, ben = await dealt(server, "exodus", by_turns=True, sharing=["Cy"])
    await take_turn(ann)
    monkeypatch.setattr(type(GAMES["exodus"]), "has_secrets", lambda _, at, seat: at.turn == 0)
    latest = await ben.look()
    assert (latest["seat"], (await recap(ben))["seat"]) == (1, None)
    assert (await recap(ben, after=latest["version"]))["seat"] == 1


@pytest.mark.parametrize(("limit", "moments"), [("RECAP_MOMENTS", 6), ("RECAP_CHANGES", 5)])
async def test_a_long_absence_gets_only_the_latest_moves(limit, moments, server, monkeypatch):
    monkeypatch.setattr(recaps, limit, 5)
    ann, _ = players = await dealt(server, "exodus", by_turns=True)
    eli = await server.join(ann.code, "Eli", watch=True)
    for _ in range(7):
        await move(players)
    found, latest = await recap(eli), await eli.look()
    assert (len(found["moments"]), found["truncated"]) == (moments, True)
    assert found["moments"][-1]["view"] == latest["view"]


async def test_it_is_only_for_the_members_of_a_game_by_turns_that_has_begun(server):
    live, _ = await server.table()
    for client in live, await server.create(settings={"by_turns": True}):
        with refused("not_found", saying="by turns"):
            await recap(client)
    ann, _ = await server.table(by_turns=True)
    for token in live.token, "none":
        with refused("bad_token"):
            await recap(ann.at(token=token))
