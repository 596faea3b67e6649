import json

import pytest
from sqlalchemy import select

from app.storage import tables
from tests.support.classes import lesson
from tests.support.clients import refused
from tests.support.players import Keyed, keyed_table

pytestmark = pytest.mark.in_memory


async def all_texts(server):
    return sorted(row.text for row in await server.rows(select(tables.texts)))


async def test_the_download_has_what_is_yours_and_no_secret(server):
    (ann, ben), (anns, bens) = await keyed_table(server)
    spare = await anns.link(spare=True)
    await ann.send("rename", name="Annie")
    prompt = (await ann.look())["prompt"]
    action = next(o["action"] for o in prompt["offers"] if not o.get("pick"))
    await ann.send("act", prompt=prompt["id"], action=action)
    mine, theirs = await anns.get("/download"), await bens.get("/download")
    assert sorted(mine["typed"].values()) == ["Ann", "Annie"]
    assert [each["name"] for each in mine["friends"]] == ["Ben"]
    (game,) = mine["games"]
    assert [each["type"] for each in game["commands"]] == ["set_first", "start", "rename", "act"]
    assert game["commands"][-1]["action"] == action
    assert theirs["games"][0]["commands"] == []
    stored = [row.hash for row in await server.rows(select(tables.secrets))]
    stored += [row.id for row in await server.rows(select(tables.players))]
    for secret in spare, anns.token, ann.token, ben.token, *stored:
        assert secret not in json.dumps(mine)


@pytest.mark.both_databases
async def test_erasing_leaves_no_name_and_the_others_play_on(server):
    ann = await server.create()
    ben = await server.join(ann.code)
    await ben.send("leave", player=await ben.add_player("Gone"))
    await ben.add_player("Cy")
    await ben.send("add_teammate", name="Di")
    await ann.send("start")
    await ann.send("finish")
    await ann.send("play_again")
    rematch = ann.at(code=(await ann.room())["next"])
    await rematch.send("start")
    anns, bens = await Keyed.new(server, ann), await Keyed.new(server, ben)
    phone, _ = await bens.another(), await bens.link(spare=True)
    assert list(await anns.friends()) == ["Ben"]
    await bens.request("DELETE")
    assert await all_texts(server) == ["Ann"]
    assert [seat["name"].split()[0] for seat in (await ann.room())["seats"]] == ["Ann", "?", "?"]
    assert (await rematch.look())["status"] == "playing"
    assert [seat["bot"] for seat in (await rematch.room())["seats"]] == [None, "steady", "steady"]
    assert await anns.friends() == {}
    for request in bens.games, phone.games, ben.look:
        with refused("bad_token"):
            await request()
    for table in tables.players, tables.player_devices, tables.player_seats, tables.device_tokens:
        assert len(await server.rows(select(table))) == 1
    assert await server.rows(select(tables.player_links)) == []


async def test_erasing_reaches_the_copies_of_a_name_that_a_reissue_made(forgetful):
    (ann, _), (anns, bens) = await keyed_table(forgetful)
    holder = await ann.give_away(1)
    await bens.request("DELETE")
    assert [seat["name"] for seat in (await holder.room())["seats"]] == ["Ann", "?"]
    await anns.request("DELETE")
    assert await all_texts(forgetful) == []


async def test_nothing_follows_a_pupil_out_of_class(server):
    teacher, pupils = await lesson(server, pupils=2)
    table, room = await pupils[0].table(), await server.create()
    key = await Keyed.new(server)
    for held, why in [
        (table, "class_only"),
        (teacher.in_room(table.code), "class_only"),
        (pupils[0], "unknown_room"),
        (room.at(token=table.token), "not_your_seat"),
    ]:
        with refused(why):
            await key.add(held)
    assert await server.rows(select(tables.player_seats)) == []


async def test_a_backup_brings_back_keys_links_friends_and_sign_outs(
    server, database_url, command, tmp_path
):
    (ann, _), (lost, _) = await keyed_table(server)
    kept = await lost.another()
    await kept.sign_out(lost)
    spare, friends = await kept.link(spare=True), await kept.friends()
    await server.stop()
    file, restored = tmp_path / "backup", f"sqlite:///{tmp_path / 'restored.sqlite3'}"
    assert (await command("backup", file, on=database_url)).exit_code == 0
    assert (await command("restore", file, on=restored)).exit_code == 0
    server.settings = server.settings.model_copy(update={"database_url": restored})
    await server.start()
    assert await (await kept.another(spare)).codes() == [ann.code]
    assert await kept.friends() == friends
    with refused("bad_token"):
        await ann.look()


@pytest.mark.both_databases
async def test_erasing_finds_copies_of_a_name_that_no_room_refers_to(server, calendar):
    (ann, ben), (anns, bens) = await keyed_table(server)
    await calendar.runs(3600, server)
    for _ in range(2):
        link = await ann.request("POST", "/seats/1/link")
    await server.redeem(ann.code, link["secret"])
    await ben.send("reclaim_seat")
    await anns.request("DELETE")
    assert {row.text for row in await server.rows(select(tables.texts))} == {"Ben"}
    await bens.request("DELETE")
    assert await server.rows(select(tables.texts)) == []
