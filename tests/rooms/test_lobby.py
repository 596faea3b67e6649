import asyncio

import pytest

from app.rooms.rules import seating
from tests.support.clients import refused
from tests.support.rooms import ANN, BEN, CY, DI, Person

pytestmark = pytest.mark.in_memory


async def test_the_maker_hosts_and_sits_first_and_a_code_is_read_in_any_spelling(server):
    ann = await server.create()
    ben = await server.join(f"{ann.code[:3]}-{ann.code[3:5]} {ann.code[5]}".lower())
    update = await ben.look()
    assert (ann.seat, ben.seat, ben.code) == (0, 1, ann.code)
    assert (update["status"], update["view"], update["prompt"]) == ("lobby", None, None)
    assert update["room"]["host"] == ann.member
    assert [seat["name"] for seat in update["room"]["seats"]] == ["Ann", "Ben"]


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


async def test_the_host_seats_bots_reorders_and_removes(a_room):
    room = await a_room(ANN, BEN)
    await room.sends(ANN, "add_bot", level="easy")
    bot = (await room[ANN].room())["seats"][2]["member"]
    await room.sends(ANN, "set_bot_level", member=bot, level="steady")
    await room.sends(ANN, "move_seat", member=bot, seat=0)
    assert (await room[ANN].room())["seats"][0]["bot"] == "steady"
    assert (await room[BEN].look())["seat"] == 2
    await room.sends(ANN, "remove", member=bot)
    assert await room.refuses(ANN, "remove", member=bot) == "unknown_member"
    await room.sends(ANN, "remove", member=BEN)
    assert await room.seats("name", seen_by=ANN) == ["Ann"]
    with refused("removed", 403):
        await room[BEN].look()


async def test_only_the_host_runs_the_room(a_room):
    room = await a_room(ANN, BEN)
    before = await room[ANN].look()
    for command, fields in {
        "add_bot": {},
        "finish": {},
        "lock": {},
        "make_host": {"member": BEN},
        "move_seat": {"member": BEN, "seat": 0},
        "pause": {},
        "remove": {"member": ANN},
        "rename": {"member": ANN, "name": "Silly"},
        "resume": {},
        "set_bot_level": {"member": "x", "level": "easy"},
        "set_first": {"member": BEN},
        "set_options": {"options": {}},
        "set_settings": {"settings": {}},
        "start": {},
    }.items():
        with refused("not_host", 403):
            await room.sends(BEN, command, **fields)
    assert await room[ANN].look() == before


async def test_people_rename_themselves_and_equal_names_are_told_apart(a_room):
    sam, namesake = Person("Sam"), Person("sam")
    room = await a_room(sam, namesake)
    assert await room.seats("name", seen_by=sam) == ["Sam", "sam (2)"]
    await room.sends(namesake, "rename", name=" \u202eZoë\x00 ")
    await room.sends(sam, "rename", name="<b>Al</b>")
    assert await room.seats("name", seen_by=sam) == ["<b>Al</b>", "Zoë"]
    with refused("bad_name", 422, "24"):
        await room.sends(sam, "rename", member=namesake, name="x" * 25)
    assert await room.seats("name", seen_by=sam) == ["<b>Al</b>", "Zoë"]


async def test_a_locked_room_turns_newcomers_away_but_not_its_members(a_room):
    room = await a_room(ANN, BEN)
    await room.sends(ANN, "lock")
    with refused("room_locked", 403):
        await room.joins(CY, watch=True)
    assert (await room[BEN].room())["locked"]
    await room.sends(ANN, "lock", locked=False)
    assert await room.joins(CY) == 2


async def test_spectators_sit_down_when_a_seat_is_free(a_room):
    room = await a_room(ANN, BEN, max_seats=2)
    assert await room.joins(CY) is None
    with refused("table_full", 409, "2"):
        await room.sends(CY, "sit")
    await room.sends(BEN, "watch")
    await room.sends(CY, "sit")
    assert await room.seats("name", seen_by=ANN) == ["Ann", "Cy"]
    await room.sends(ANN, "start")
    assert await room.joins(DI) is None
    assert await room.refuses(BEN, "sit") == "already_started"
    assert await room.refuses(ANN, "remove", member=CY) == "cannot_remove"


async def test_the_limit_on_spectators_is_named(a_room, server, monkeypatch):
    monkeypatch.setattr(seating, "SPECTATORS", 2)
    room = await a_room(ANN)
    for _ in range(2):
        await server.join(room.code, watch=True)
    with refused("room_full", 409, "2"):
        await server.join(room.code, watch=True)
    assert await room.joins(CY) == 1


async def test_five_cannot_start_until_a_bot_makes_six(a_room):
    room = await a_room(ANN)
    for _ in range(4):
        await room.sends(ANN, "add_bot")
    with refused("bad_seat_count", 409, "2, 3, 4, 6, 8"):
        await room.sends(ANN, "start")
    await room.sends(ANN, "add_bot")
    await room.sends(ANN, "start")
    assert len((await room[ANN].look())["view"]["sides"]) == 3


async def test_options_reach_the_game_and_bad_ones_change_nothing(a_room):
    room = await a_room(ANN, BEN, turn_seconds=600)
    await room.sends(ANN, "set_options", options={"extension": False})
    await room.sends(ANN, "set_settings", settings={"pace": "quick"})
    before = await room[ANN].room()
    with refused("bad_option", 422, "true or false"):
        await room.sends(ANN, "set_options", options={"extension": 1})
    with refused("bad_setting", 422, "pace"):
        await room.sends(ANN, "set_settings", settings={"pace": "ludicrous"})
    with refused("bad_setting", 422, "2, 3, 4, 6, 8"):
        await room.sends(ANN, "set_settings", settings={"table_talk": False, "max_seats": 5})
    with refused("unknown_bot", 422, "easy, steady"):
        await room.sends(ANN, "add_bot", level="genius")
    assert await room[ANN].room() == before
    assert (before["settings"]["pace"], before["settings"]["turn_seconds"]) == ("quick", 600)
    await room.sends(ANN, "start")
    assert (await room[ANN].look())["view"]["extension"] == "forbidden"


async def test_table_talk_is_preset_phrases_and_can_be_turned_off(a_room):
    room = await a_room(ANN, BEN, started=True)
    version = await room.sends(BEN, "say", phrase="good_luck")
    assert (await room[ANN].look(after=version - 1))["events"] == [
        {
            "version": version,
            "kind": "room.talk",
            "member": room[BEN].member,
            "seat": 1,
            "phrase": "good_luck",
        }
    ]
    with refused("invalid", 422, "phrase"):
        await room.sends(BEN, "say", phrase="meet me after school")
    await room.sends(ANN, "set_settings", settings={"table_talk": False})
    with refused("talk_off", 403):
        await room.sends(BEN, "say", phrase="hello")
