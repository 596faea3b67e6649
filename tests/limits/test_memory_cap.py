"""A server process with little memory goes on serving a game while every limit is pressed."""

import asyncio

from app.server.transport.connection_limits import allow_more_open_files
from games import GAMES
from tests.limits.pressures import PRESSURES
from tests.proxies.players import seated
from tests.support.processes import RunningSite, running_node

# This cap also counts the stacks of threads, which are over 100 MiB that is never touched.
CAP = 640 * 2**20


async def test_games_go_on_under_a_memory_cap_while_every_limit_is_pressed(sqlite_url):
    allow_more_open_files()
    with running_node(sqlite_url, caps={"RLIMIT_DATA": (CAP, CAP)}, rate_limits="on") as node:
        async with RunningSite(node.wait_until_listening().url) as site:
            site.port = node.port
            pressing = asyncio.gather(*(press(site) for press in PRESSURES))
            try:
                while not pressing.done():
                    async with seated(site, next(iter(GAMES)), [site]) as table:
                        await table.play(15)
                        await table.check_nothing_is_lost_or_doubled()
                    await asyncio.wait([pressing], timeout=1)
            finally:
                await pressing
        assert node.process.poll() is None
        assert "Error" not in node.log
