"""Games that pupils play alone, wherever they are and whatever their class is doing."""

import asyncio

import pytest
from sqlalchemy import select

from app.base import clock, limits
from app.storage import tables
from app.storage.deletion import purge
from tests.support.admin import Admin
from tests.support.classes import AtHome, new_class
from tests.support.clients import refused

pytestmark = pytest.mark.in_memory

DAY_SECONDS = clock.DAY // clock.SECOND


async def with_homework(server, games=2):
    teacher = await new_class(server, "counting")
    cards = await teacher.enrol("Ann", "Ben")
    return teacher, cards, await teacher.set_homework("counting", games)


def states(dealt):
    return [(game["state"], game["late"]) for game in dealt]


async def test_homework_goes_on_beside_a_lesson_and_touches_nothing_of_it(racing):
    teacher, cards, homework = await with_homework(await racing())
    at_school, _ = [await teacher.pupil(card=card["secret"]) for card in cards]
    await teacher.send("start")
    for command in "lock", "pause_until_next_lesson":
        await teacher.send(command)
    before = await at_school.look(), (await teacher.look())["devices"]
    ann = await teacher.at_home(cards[0])
    version = (await teacher.look())["version"]
    table = await ann.table(homework)
    room = await table.room()
    assert (room["settings"]["turn_seconds"], room["in_class"]) == (None, True)
    assert [seat["bot"] for seat in room["seats"]] == [None, "steady"]
    await teacher.send("finish")
    assert (await table.play_to_the_end())["result"]["reason"] == "finished"

    assert (await teacher.look())["version"] == version + 1
    assert (await at_school.look())["room"] == before[0]["room"]
    assert (await teacher.look())["devices"] == before[1]
    assert [each["games"] for each in (await teacher.progress())["standings"]] == [1, 1]
    assert [row["Homework games"] for row in await teacher.results()] == ["1", "0"]
    for elsewhere in ann, ann.in_room(before[0]["room"]):
        with refused("bad_token"):
            await elsewhere.look()


async def test_a_game_is_dealt_once_and_cannot_be_walked_away_from(racing):
    server = await racing()
    teacher, cards, homework = await with_homework(server)
    phone, laptop = await teacher.at_home(cards[0]), await teacher.at_home(cards[0])
    first, *others = await asyncio.gather(*(e.table(homework) for e in (phone, phone, laptop)))
    assert {each.code for each in others} == {first.code}
    await first.until(lambda update: update["prompt"] and update["prompt"]["offers"])
    await first.act("add")
    for command, fields in ("resign", {}), ("leave", {}), ("hand_to_bot", {"seat": 0}):
        with refused("not_host"):
            await first.send(command, **fields)
    with refused("not_host"):
        await first.send("finish")
    await first.send("play_again")
    await server.restart()
    again = await laptop.table(homework)
    assert again.code == first.code
    await again.play_to_the_end()
    await (await phone.table(homework)).play_to_the_end()
    with refused("homework_done", 409):
        await phone.table(homework)
    assert len(await server.rows(select(tables.rooms))) == 2
    assert (await teacher.request("GET", "/homework"))["homework"][0]["done"] == 1


async def test_it_lands_by_its_date_and_is_late_by_the_present_due_date(racing, skip_ahead):
    teacher, cards, homework = await with_homework(await racing(), games=3)
    ann = await teacher.at_home(cards[0])
    await (await ann.table(homework)).play_to_the_end()
    begun_in_time = await ann.table(homework)
    skip_ahead(4 * DAY_SECONDS)
    await begun_in_time.play_to_the_end()
    assert states(await ann.dealt()) == [("done", False), ("done", True)]
    days = (await teacher.gradebook(pupil=cards[0]["pupil"]))["days"]
    assert [(day["homework_games"], day["late_games"]) for day in days] == [(1, 0), (1, 1)]
    assert [day["played"][0]["round"] for day in days] == [None, None]

    await teacher.set_homework("counting", 3, days=1, homework=homework, bot_level="easy")
    assert states(await ann.dealt()) == [("done", False)] * 2
    assert (await (await ann.table(homework)).room())["seats"][1]["bot"] == "easy"
    skip_ahead((limits.HOMEWORK_LATE_DAYS + 2) * DAY_SECONDS)
    assert not (await teacher.request("GET", "/summary"))["has_homework"]
    with refused("unknown_homework", 404):
        await (await teacher.at_home(cards[1])).table(homework)


async def test_a_game_that_the_teacher_ends_or_withdraws_is_recorded_and_does_not_count(racing):
    teacher, cards, homework = await with_homework(await racing(), games=1)
    ann = await teacher.at_home(cards[0])
    await teacher.in_room((await ann.table(homework)).code).send("finish")
    await ann.table(homework)
    assert states(await ann.dealt()) == [("cut_short", False), ("under_way", False)]
    await teacher.send("withdraw_homework", homework=homework)
    assert (await ann.request("GET", "/own-homework"))["homework"] == []
    total = (await teacher.gradebook())["pupils"][0]
    assert (total["games"], total["homework_games"]) == (2, 0)


async def test_a_token_ends_with_its_card_or_device_and_the_game_waits(racing):
    teacher, cards, homework = await with_homework(await racing())
    ann = await teacher.at_home(cards[0])
    table = await ann.table(homework)
    await teacher.send("remove", pupil=cards[0]["pupil"])
    for attempt in table.look, ann.dealt, lambda: teacher.at_home(cards[0]):
        with refused("removed"):
            await attempt()
    await teacher.send("readmit", pupil=cards[0]["pupil"])
    await table.look()
    await teacher.send("void_card", pupil=cards[0]["pupil"])
    with refused("bad_token"):
        await table.look()
    with refused("bad_card"):
        await teacher.at_home(cards[0])
    anew = await (await teacher.at_home((await teacher.enrol())[0])).table(homework)
    assert anew.code == table.code
    await anew.play_to_the_end()
    assert (await teacher.gradebook())["pupils"][0]["decisions"] == 3

    cardless = await teacher.pupil()
    with refused("unknown_member"):
        await cardless.at_home(pupil=cards[1]["pupil"])
    own = await (await cardless.at_home()).table(homework)
    await cardless.send("sign_out")
    with refused("bad_token"):
        await own.look()
    # Someone who has only done homework has results, and is not forgotten.
    assert len((await teacher.look())["pupils"]) == 3


async def test_homework_that_came_by_a_merge_outlasts_signing_out(racing):
    teacher, _, homework = await with_homework(await racing())
    stray, kept = await teacher.pupils(2)
    await (await (await stray.at_home()).table(homework)).play_to_the_end()
    kept_id = await kept.own_id()
    await teacher.send("merge", pupil=await stray.own_id(), into=kept_id)
    await kept.send("sign_out")
    done = {each["pupil"]: each["homework_games"] for each in (await teacher.gradebook())["pupils"]}
    assert done.get(kept_id) == 1


async def test_nobody_else_opens_a_pupils_homework(racing):
    teacher, cards, homework = await with_homework(await racing())
    table = await (await teacher.at_home(cards[0])).table(homework)
    ben, substitute = await teacher.at_home(cards[1]), await teacher.substitute()
    for someone in ben, substitute:
        with refused("bad_token"):
            await someone.in_room(table.code).look()
    with refused("not_pupil"):
        await substitute.request("POST", "/homework-tokens", json={"pupil": cards[0]["pupil"]})
    for attempt in AtHome.dealt, lambda someone: someone.table(homework):
        with refused("bad_token"):
            await attempt(AtHome(teacher.site, substitute.membership))
    device = await teacher.pupil(card=cards[0]["secret"])
    await teacher.send("start")
    await device.send("sign_out")
    with refused("bad_card"):
        await teacher.at_home(await substitute.request("POST", f"/members/{device.member}/link"))


async def test_an_export_has_a_pupils_own_commands_under_every_card_and_no_teachers(racing):
    server = await racing()
    teacher, (card, _), homework = await with_homework(server)
    for _ in range(2):
        table = await (await teacher.at_home(card)).table(homework)
        await table.send("pass_until_turn", on=False)
        await teacher.send("void_card", pupil=card["pupil"])
        card, _ = await teacher.enrol()
    await teacher.in_room(table.code).send("finish")
    key = await Admin(server).post(f"/classes/{teacher.code}/teacher-key")
    for _ in range(2):
        (game,) = (await Admin(server).get(f"/pupils/{card['pupil']}"))["homework"]
        assert [deed["type"] for deed in game["activity"]] == ["pass_until_turn"] * 2
        # The room learns of its new host only when it is opened.
        await teacher.at(token=key["token"]).in_room(table.code).look()


async def test_homework_that_cannot_be_done_is_refused(racing, monkeypatch):
    teacher, _, homework = await with_homework(await racing(keep_days=7))
    monkeypatch.setattr("app.classes.rules.homework.HOMEWORK_GAMES", 4)
    for code, fields in [
        ("bad_due_date", {"days": -1}),
        ("bad_due_date", {"days": 8}),
        ("unknown_bot", {"bot_level": "wise"}),
        ("bad_setting", {"table_size": 1}),
        ("unknown_homework", {"homework": "other"}),
        ("too_many_games", {"games": 3}),
    ]:
        with refused(code):
            await teacher.set_homework("counting", **fields)
    assert await teacher.set_homework("counting", 4, days=6, homework=homework) == homework


@pytest.mark.parametrize("postgres_if_wanted", ["postgres"], indirect=True)
async def test_two_nodes_merge_export_and_erase_ids_homework_and_marks(racing):
    here, there = await racing(), await racing()
    teacher, (card, other), homework = await with_homework(here, games=3)
    roster = {"names": ["Ann", "Ben"], "school_ids": ["007", "008"]}
    await teacher.request("POST", "/roster", json=roster)
    ann, stray = await teacher.at_home(card), await teacher.pupil()
    one, two = await asyncio.gather(ann.table(homework), ann.at(there).table(homework))
    assert one.code == two.code
    await two.play_to_the_end()
    await (await (await stray.at_home()).table(homework)).play_to_the_end()
    await (await (await teacher.at_home(other)).table(homework)).play_to_the_end()
    await asyncio.gather(teacher.gradebook(), teacher.at(there).gradebook())
    await teacher.at(there).send("merge", pupil=await stray.own_id(), into=card["pupil"])
    unfinished = await ann.table(homework)
    assert [state for state, _ in states(await ann.dealt())] == ["done", "done", "under_way"]

    held = await Admin(there).get(f"/pupils/{card['pupil']}")
    assert (held["school_id"], held["other_names"]) == ("007", [])
    assert [mark["decisions"] for mark in held["marks"]] == [3, 3]
    assert [len(game["activity"]) for game in held["homework"]] == [3, 3, 0]

    await Admin(there).delete(f"/pupils/{card['pupil']}")
    for attempt in unfinished.look, ann.dealt:
        with refused("bad_token"):
            await attempt()
    assert [each["school_id"] for each in (await teacher.gradebook())["pupils"]] == ["008"]
    assert {row.text for row in await here.rows(select(tables.texts))} == {
        "Ben",
        "008",
        other["name"],
    }
    for table in tables.marks, tables.homework_games:
        assert [row.pupil_id for row in await here.rows(select(table))] == [other["pupil"]]
    assert card["name"] not in str(await teacher.in_room(one.code).request("GET", "/replay"))
    await here.http.delete(teacher.path, headers=teacher.headers)
    await purge(here.service.store)
    for table in tables.marks, tables.homework_games, tables.marked_games, tables.texts:
        assert await here.rows(select(table)) == []
