"""The shuffle can be checked, and history shows nobody more than they saw."""

import json
from hashlib import sha256

import pytest

from games import GAMES
from games.core import Told, to_data
from games.exodus.events import Received
from tests.games.exodus.table import M150, exodus_table
from tests.support.classes import lesson
from tests.support.staging import staged

pytestmark = pytest.mark.in_memory


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def test_the_seed_that_is_shown_at_the_end_fits_the_first_hash_and_the_deal(server):
    ann = await server.create()
    assert (await ann.room())["shuffle"] is None
    await server.join(ann.code)
    await ann.send("start")
    start = await ann.look(after=0)
    await ann.send("pause")
    paused = await ann.look(after=0)
    await ann.send("finish")
    seed = (await ann.room())["shuffle"]["seed"]
    promised = {"hash": sha256(seed.encode()).hexdigest(), "seed": None, "origin": "deal"}
    assert start["room"]["shuffle"] == promised
    assert seed not in json.dumps([start, paused])
    game = GAMES["exodus"]
    assert to_data(game.view(game.setup(2, seed)[0], 0)) == start["view"]


async def test_whoever_takes_over_a_seat_gets_none_of_its_earlier_secrets(forgetful):
    ann, ben = await forgetful.table()
    await ann.act("draw")
    assert "received" in await ann.kinds()
    await ann.send("make_host", member=ben.member)
    async with ben.socket():
        await ben.until(lambda update: update["room"]["seats"][0]["away"])
        link = await ben.request("POST", "/seats/0/link")
        heir = await forgetful.redeem(ann.code, link["secret"])
    assert "received" not in await heir.kinds()
    await heir.act("discard")
    await ben.act("draw")
    await ben.act("discard")
    await heir.act("draw")
    await forgetful.restart()
    assert (await heir.kinds()).count("received") == 1


async def test_nor_does_a_latecomer_who_takes_a_bots_place_in_a_class(serve):
    secrets = [Told(Received(seat, M150), to=(seat,)) for seat in range(2)]
    server = await serve(games=staged("exodus", exodus_table().state, secrets))
    teacher, (first,) = await lesson(server, 1)
    table = await first.table()
    assert "received" in await table.kinds()
    late = await (await teacher.pupil()).table()
    assert late.code == table.code
    assert "received" not in await late.kinds()
