"""A server process under a sub-path, behind nginx with the documented configuration."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from app.base import limits
from games import GAMES
from tests.browser.chromium import HOST
from tests.proxies.nginx import SUB_PATH, running_nginx
from tests.proxies.players import seated
from tests.support.classes import new_class
from tests.support.clients import refused
from tests.support.processes import RunningSite, running_node
from tests.support.waiting import eventually

WAYS = "plain", "refusing", "cutting"


@pytest.fixture(scope="module")
def ports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    public_url = f"http://{HOST}{SUB_PATH}"
    with running_node(f"sqlite:///{folder}/tenfold.sqlite3", public_url=public_url) as node:
        with running_nginx(folder, node.wait_until_listening().port) as running:
            yield running
        assert "Traceback" not in node.log


@pytest.fixture
async def sites(ports):
    async with AsyncExitStack() as stack:
        sites = {}
        for way, port in ports.items():
            site = RunningSite(f"http://127.0.0.1:{port}{SUB_PATH}")
            sites[way], site.port = await stack.enter_async_context(site), port
        yield sites


async def on_every_game(sites, way, play):
    async def at_one_table(game):
        async with seated(sites["plain"], game, [sites[way]]) as table:
            await play(table)
            await table.check_nothing_is_lost_or_doubled()

    await asyncio.gather(*map(at_one_table, GAMES))


async def test_sockets_carry_every_game_under_a_sub_path(sites):
    async def play(table):
        await table.play(12)
        await table.play(4, losing_answers=True)
        assert not any(player.upgrades_refused or player.sockets_cut for player in table.players)

    await on_every_game(sites, "plain", play)


async def test_polls_carry_every_game_where_upgrades_are_refused(sites):
    async def play(table):
        await table.play(12)
        assert all(player.upgrades_refused for player in table.players)

    await on_every_game(sites, "refusing", play)


async def test_every_game_goes_on_where_idle_sockets_and_long_polls_are_cut(sites):
    async def sit_idle(player):
        async def is_cut():
            return (await player.listen())["type"] == "cut"

        await eventually(is_cut)

    async def play(table):
        await table.play(4)
        await asyncio.gather(*map(sit_idle, table.players))
        await table.play(4, losing_answers=True)
        for player in table.players:
            await player.hang_up()
        await asyncio.gather(*map(sit_idle, table.players))
        await table.play(4)
        assert all(player.polls_cut for player in table.players)
        assert any(player.sockets_cut or player.upgrades_refused for player in table.players)

    await on_every_game(sites, "cutting", play)


async def test_a_roster_just_over_the_limit_is_explained_by_tenfold_and_not_by_nginx(sites):
    teacher = await new_class(sites["plain"])
    with refused("bad_roster", saying="1 MiB"):
        await teacher.request("POST", "/roster/preview", content=b"a" * (limits.ROSTER_BYTES + 1))


async def test_a_browser_plays_by_each_way_in(sites, browsers):
    async def play(way):
        ann, ben = await sites["plain"].table()
        began_at = (await ann.look())["version"]
        page = await browsers.open(sites[way], f"{SUB_PATH}/r/{ann.code}", remembering=ann)
        for turn in range(2):
            await page.locator('.glow[data-anchor="deck"]').click()
            await expect(page.locator(".hand .card")).to_have_count(7)
            await ann.act("discard")
            await expect(page.locator(".hand .card")).to_have_count(6)
            if way == "cutting" and not turn:
                await page.wait_for_event("response", lambda response: response.status == 504)
            await ben.act("draw")
            await ben.act("discard")
        await expect(page.locator(".room")).to_have_attribute("data-version", str(began_at + 8))
        assert (await ann.look())["version"] == began_at + 8

    await asyncio.gather(*map(play, WAYS))
