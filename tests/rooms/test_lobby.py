import asyncio

import pytest

from app.rooms.rules import seating
from tests.support.clients import refused

pytestmark = pytest.mark.in_memory


async def names(client):
    return [seat["name"] for seat in (await client.room())["seats"]]


async def test_the_maker_hosts_and_sits_first_and_a_code_is_read_in_any_spelling(server):
    ann = await server.create()
    ben = await server.join(f"{ann.code[:3]}-{ann.code[3:5]} {ann.code[5]}".lower())
    update = await ben.look()
    assert (ann.seat, ben.seat, ben.code) == (0, 1, ann.code)
    assert (update["status"], update["view"], update["prompt"]) == ("lobby", None, None)
    assert update["room"]["host"] == ann.member
    assert await names(ben) == ["Ann", "Ben"]


@pytest.mark.real_server
async def test_30_clients_racing_for_four_seats_get_exactly_four(server):
    host = await server.create(settings={"max_seats": 4})
    await host.send("watch")
    racers = await asyncio.gather(*(server.join(host.code, f"Racer {n}") for n in range(30)))
    winners = {racer.seat: racer.member for racer in racers if racer.seat is not None}
    room = await host.room()
    assert sum(racer.seat is not None for racer in racers) == 4
    assert {seat["seat"]: seat["member"] for seat in room["seats"]} == winners
    assert len(room["spectators"]) == 27


async def test_the_host_seats_bots_reorders_and_removes(server):
    ann = await server.create()
    ben = await server.join(ann.code)
    await ann.send("add_bot", level="easy")
    bot = (await ann.room())["seats"][2]["member"]
    await ann.send("set_bot_level", member=bot, level="steady")
    await ann.send("move_seat", member=bot, seat=0)
    assert (await ann.room())["seats"][0]["bot"] == "steady"
    assert (await ben.look())["seat"] == 2
    await ann.send("remove", member=bot)
    with refused("unknown_member"):
        await ann.send("remove", member=bot)
    await ann.send("remove", member=ben.member)
    assert await names(ann) == ["Ann"]
    with refused("removed", 403):
        await ben.look()


async def test_only_the_host_runs_the_room(server):
    ann = await server.create()
    ben = await server.join(ann.code)
    before = await ann.look()
    for command, fields in {
        "add_bot": {},
        "finish": {},
        "lock": {},
        "make_host": {"member": ben.member},
        "move_seat": {"member": ben.member, "seat": 0},
        "pause": {},
        "remove": {"member": ann.member},
        "rename": {"member": ann.member, "name": "Silly"},
        "resume": {},
        "set_bot_level": {"member": "x", "level": "easy"},
        "set_first": {"member": ben.member},
        "set_options": {"options": {}},
        "set_settings": {"settings": {}},
        "start": {},
    }.items():
        with refused("not_host", 403):
            await ben.send(command, **fields)
    assert await ann.look() == before


async def test_people_rename_themselves_and_equal_names_are_told_apart(server):
    ann = await server.create("Sam")
    ben = await server.join(ann.code, "sam")
    assert await names(ann) == ["Sam", "sam (2)"]
    await ben.send("rename", name=" \u202eZoë\x00 ")
    await ann.send("rename", name="<b>Al</b>")
    assert await names(ann) == ["<b>Al</b>", "Zoë"]
    with refused("bad_name", 422, "24"):
        await ann.send("rename", member=ben.member, name="x" * 25)
    assert await names(ann) == ["<b>Al</b>", "Zoë"]


async def test_a_locked_room_turns_newcomers_away_but_not_its_members(server):
    ann = await server.create()
    ben = await server.join(ann.code)
    await ann.send("lock")
    with refused("room_locked", 403):
        await server.join(ann.code, watch=True)
    assert (await ben.room())["locked"]
    await ann.send("lock", locked=False)
    assert (await server.join(ann.code)).seat == 2


async def test_spectators_sit_down_when_a_seat_is_free(server):
    ann = await server.create(settings={"max_seats": 2})
    ben, cy = await server.join(ann.code), await server.join(ann.code, "Cy")
    assert cy.seat is None
    with refused("table_full", 409, "2"):
        await cy.send("sit")
    await ben.send("watch")
    await cy.send("sit")
    assert await names(ann) == ["Ann", "Cy"]
    await ann.send("start")
    assert (await server.join(ann.code, "Di")).seat is None
    with refused("already_started"):
        await ben.send("sit")
    with refused("cannot_remove"):
        await ann.send("remove", member=cy.member)


async def test_the_limit_on_spectators_is_named(server, monkeypatch):
    monkeypatch.setattr(seating, "SPECTATORS", 2)
    ann = await server.create()
    for _ in range(2):
        await server.join(ann.code, watch=True)
    with refused("room_full", 409, "2"):
        await server.join(ann.code, watch=True)
    assert (await server.join(ann.code)).seat == 1


async def test_five_cannot_start_until_a_bot_makes_six(server):
    ann = await server.create()
    for _ in range(4):
        await ann.send("add_bot")
    with refused("bad_seat_count", 409, "2, 3, 4, 6, 8"):
        await ann.send("start")
    await ann.send("add_bot")
    await ann.send("start")
    assert len((await ann.look())["view"]["sides"]) == 3


async def test_options_reach_the_game_and_bad_ones_change_nothing(server):
    ann = await server.create(settings={"turn_seconds": 600})
    await server.join(ann.code)
    await ann.send("set_options", options={"extension": False})
    await ann.send("set_settings", settings={"pace": "quick"})
    before = await ann.room()
    with refused("bad_option", 422, "true or false"):
        await ann.send("set_options", options={"extension": 1})
    with refused("bad_setting", 422, "pace"):
        await ann.send("set_settings", settings={"pace": "ludicrous"})
    with refused("bad_setting", 422, "2, 3, 4, 6, 8"):
        await ann.send("set_settings", settings={"table_talk": False, "max_seats": 5})
    with refused("unknown_bot", 422, "easy, steady"):
        await ann.send("add_bot", level="genius")
    assert await ann.room() == before
    assert (before["settings"]["pace"], before["settings"]["turn_seconds"]) == ("quick", 600)
    await ann.send("start")
    assert (await ann.look())["view"]["extension"] == "forbidden"


async def test_table_talk_is_preset_phrases_and_can_be_turned_off(server):
    ann, ben = await server.table()
    version = await ben.send("say", phrase="good_luck")
    assert (await ann.look(after=version - 1))["events"] == [
        {
            "version": version,
            "kind": "room.talk",
            "member": ben.member,
            "seat": 1,
            "phrase": "good_luck",
        }
    ]
    with refused("invalid", 422, "phrase"):
        await ben.send("say", phrase="meet me after school")
    await ann.send("set_settings", settings={"table_talk": False})
    with refused("talk_off", 403):
        await ben.send("say", phrase="hello")
