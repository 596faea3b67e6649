"""What is cached or spliced for speed must come out as if it had been built afresh."""

import json
from random import Random

import pytest

from games import GAMES
from games.core import to_data
from tests.support.clients import random_action

pytestmark = pytest.mark.in_memory


def timeless(update):
    return update | {"clocks": None, "window": update["window"] and update["window"]["number"]}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
async def test_a_live_room_says_what_one_loaded_from_its_rows_says(sqlite_server, game):
    server, rng = sqlite_server, Random(0)
    players = await server.table(people=3, game=game)
    for step in range(40):
        waiting = (await players[0].look())["waiting"]
        mover = players[rng.choice(waiting)]
        if step % 7 == 3:
            await mover.send("pass_until_turn")
        elif step % 7 == 5:
            await mover.send("rename", name=f"Name {step}")
        else:
            prompt = (await mover.look())["prompt"]
            await mover.send("act", prompt=prompt["id"], action=random_action(prompt, rng))
        live = [await player.look(after=0) for player in players]
        rooms = server.service.rooms
        (loaded,) = rooms.live.values()
        async with loaded.log.reading() as room:
            views = [to_data(room.rules.view(room.game, seat)) for seat in range(3)]
        assert [update["view"] for update in live] == json.loads(json.dumps(views))
        if step % 2:
            await loaded.close()
            assert not rooms.live
            assert [timeless(await each.look(after=0)) for each in players] == list(
                map(timeless, live)
            )
