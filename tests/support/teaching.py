"""For tests of hints, guides and strong bots."""

from random import Random

import pytest

from games import GAMES
from games.core import to_data
from games.core.playout import ask
from tests.support.waiting import eventually

every_guide = pytest.mark.parametrize("game", GAMES)
any_guide = pytest.mark.parametrize("game", list(GAMES)[:1])


def live_room(client):
    rooms = client.site.service.rooms.live.values()
    return next(room for room in rooms if room.code == client.code)


async def own_move_or_end(client):
    """The update once the bots have done all that they will, out of turn too."""
    await client.look()
    live = live_room(client)

    async def settled():
        async with live.log.reading() as room:
            return live.timers._bot_turns.next_due(room) is None

    await eventually(settled)
    return await client.look()


async def move_steadily(client):
    async with live_room(client).log.reading() as room:
        steady, prompt = room.rules.bots()["steady"], room.prompt_id(client.seat)
        action = ask(room.rules, room.game, client.seat, steady, Random(0))
    return await client.send("act", prompt=prompt, action=to_data(action))
