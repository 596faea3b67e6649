import json

import pytest
from sqlalchemy import select

from app.admin import pupils as pupil_search
from app.storage.tables import texts
from tests.support.admin import TOKEN, Admin
from tests.support.classes import lesson, new_class, whose_turn
from tests.support.clients import refused

pytestmark = [pytest.mark.in_memory, pytest.mark.both_databases]

ROSTER = ["Zoë O'Brien", "ΣΟΦΟΣ Παπάς", "Iş\u0131k Strauß", "100% Sam", "Al_ex", "Alxex \\ B"]


async def test_a_pupil_is_found_in_any_case_and_script_and_wildcards_are_text(server, admin):
    teacher = await new_class(server, title="Zoe's class")
    cards = await teacher.enrol(*ROSTER)
    await server.create(name="Zoe")
    searches = {
        "ZOË": 0,
        "o\u2019brien, zoe": 0,
        "σοφος ΠΑΠΑΣ": 1,
        "IŞIK STRAUSS": 2,
        "%": 3,
        "l_e": 4,
        "\\": 5,
        cards[1]["name"].upper(): 1,
    }
    for typed, index in searches.items():
        assert [each["real_name"] for each in await admin.find(typed)] == [ROSTER[index]], typed
    assert await admin.find("\x00' OR 1=1") == []
    with refused("bad_name"):
        await admin.find("  ")


async def test_a_name_is_found_as_any_keyboard_can_spell_it(server, admin):
    spellings = {
        "Łukasz Møller": ["lukasz", "moller", "ŁUKASZ"],
        "Søren O\u2019Brien": ["soren", "obrien", "o'brien", "O Brien"],
        "Þórður Ægisson": ["thordur aegisson"],
        "Đặng Anne-Marie": ["dang", "annemarie", "anne marie"],
        "Michal De Luca": ["Michał", "deluca", "de-luca"],
        "Ka\u02bbiulani Sydney Wang": ["kaiulani", "wang"],
        # Other scripts are not spelt out, or each would be found with the one above.
        "王小明": ["王", "小明"],
        "דָּן": ["דן"],
        "Пётр": ["петр"],
        "علی\u200cمحمد": ["علیمحمد"],
    }
    await (await new_class(server)).enrol(*spellings)
    for name, typings in spellings.items():
        for typed in typings:
            assert [each["real_name"] for each in await admin.find(typed)] == [name], typed


async def test_a_long_answer_comes_in_pages_across_classes(server, admin, monkeypatch):
    monkeypatch.setattr(pupil_search, "PAGE", 4)
    monkeypatch.setattr(pupil_search, "MEMBERS_AT_ONCE", 3)
    wanted = []
    for _ in range(2):
        cards = await (await new_class(server)).enrol("Sam 1", "Sam 2", "Sam 3", "Kim")
        wanted += [card["pupil"] for card in cards[:3]]
    first = await admin.post("/pupils/search", name="sam")
    second = await admin.post("/pupils/search", name="sam", after=first["next"])
    assert (len(first["pupils"]), second["next"]) == (4, None)
    assert [each["pupil"] for each in first["pupils"] + second["pupils"]] == sorted(wanted)


async def test_a_pupil_is_exported_whole_and_then_erased(server, admin):
    teacher = await new_class(server)
    cards = await teacher.enrol("Ada Lovelace", "Grace Hopper")
    ada, grace = [await teacher.pupil(card=card["secret"]) for card in cards]
    ada_id = cards[0]["pupil"]
    await teacher.send("rename", pupil=ada_id, name="Countess")
    await teacher.send("start")
    tables = await ada.table(), await grace.table()
    while True:
        mover = await whose_turn(*tables)
        await mover.act((await mover.look())["prompt"]["offers"][0]["action"]["type"])
        if mover is tables[0]:
            break
    await teacher.send("finish")
    await teacher.send("start")

    held = await admin.get(f"/pupils/{ada_id}")
    assert (held["real_name"], held["name"]) == ("Ada Lovelace", "Countess")
    assert (held["other_names"], held["has_card"]) == ([cards[0]["name"]], True)
    assert "join" in [deed["type"] for deed in held["activity"]]
    over, in_play = held["games"]
    result = next(row for row in await teacher.results(by="game") if row["Name"] == "Ada Lovelace")
    assert (over["rank"], over["score"]) == (int(result["Place"]), int(result["Score"]))
    assert [(deed["type"], len(deed)) for deed in over["activity"]] == [("act", 2)]
    assert (in_play["status"], in_play["rank"]) == ("playing", None)
    assert "Grace" not in json.dumps(held)

    async with ada.socket() as socket:
        await socket.next("update")
        await admin.delete(f"/pupils/{ada_id}")
        assert await socket.close_code() == 4403
    kept = {row.text for row in await server.rows(select(texts))}
    assert kept == {"Grace Hopper", cards[1]["name"]}
    for table in tables[1], await grace.table():
        assert "Countess" not in json.dumps(await table.look())
    assert [row["Name"] for row in await teacher.results()] == ["Grace Hopper"]
    for not_a_pupil in ada_id, grace.member, "%00":
        for method in "GET", "DELETE":
            with refused("unknown_member", 404):
                await admin.request(method, f"/pupils/{not_a_pupil}")


async def test_an_export_has_the_game_of_a_pupil_who_left_its_device(serve_sqlite):
    server = await serve_sqlite(admin_token=TOKEN)
    teacher, (device, _) = await lesson(server, 2)
    await device.send("add_teammate")
    dropped = (await device.look())["team"][1]
    await device.send("drop_teammate", pupil=dropped["pupil"])
    await teacher.send("finish")
    results = await teacher.results(by="game")
    result = next(row for row in results if row["Name in the game"] == dropped["name"])
    (game,) = (await Admin(server).get(f"/pupils/{dropped['pupil']}"))["games"]
    assert (game["rank"], game["pupils_on_device"]) == (int(result["Place"]), 2)
