"""A cheap laptop: Chromium with its CPU throttled, behind a slow link."""

import asyncio
import statistics
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Locator, Page

from benchmarks.slow_link import SlowLink
from games import GAMES
from tests.browser.chromium import Browsers, find_chromium, running_chromium
from tests.browser.playing import AWAITED, clicks_of, play_by
from tests.support.servers import ServerProcess
from tests.support.waiting import PATIENCE_SECONDS

CLICKS = 60
AIMING_SECONDS, PRESSING_SECONDS = 0.2, 0.08
LONG_GAME, LONG_GOAL = "black-death", 30
LONGEST_SECONDS = 1800

Note = Callable[[str, float], None]


@dataclass
class Laptop:
    browsers: Any
    server: Any
    link: SlowLink
    slowdown: int

    async def new_table(self, game: str, **options: Any) -> Any:
        """One person, and bots in all the other seats."""
        bots = max(GAMES[game].seats) - 1
        asked = {"game": game, "options": options, "pace": "instant", "window_seconds": None}
        (host,) = await self.server.table(people=1, bots=bots, **asked)
        return host

    @asynccontextmanager
    async def visit(self, code: str, as_member: Any) -> AsyncIterator[tuple[Page, CDPSession]]:
        """Follows a room's link with nothing cached and no connection open."""
        page: Page = await self.browsers.open(
            self.link, "/healthz", remembering=as_member, reduced_motion="no-preference"
        )
        await self.link.hang_up()
        await page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": self.slowdown})
        await page.goto(f"/r/{code}", wait_until="commit")
        try:
            yield play_by(_click_as_a_person, page), devtools
        finally:
            await page.context.close()


@asynccontextmanager
async def cheap_laptop(database_url: str, slowdown: int) -> AsyncIterator[Laptop]:
    settings = {"rate_limits": "off", "log_level": "error", "away_seconds": 3600}
    async with (
        ServerProcess(database_url=database_url, **settings) as server,
        SlowLink(server.port) as link,
        running_chromium(find_chromium()) as browser,
    ):
        yield Laptop(Browsers(browser), server, link, slowdown)


async def _click_as_a_person(target: Locator) -> None:
    """Playwright's own click is instant, and runs checks inside the page while it is timed."""
    mouse = target.page.mouse
    await target.hover(timeout=5000)
    await asyncio.sleep(AIMING_SECONDS)
    await mouse.down()
    await asyncio.sleep(PRESSING_SECONDS)
    await mouse.up()


async def _shown(page: Page, what: str) -> float:
    # Asked seldom, since asking takes the page's own time.
    asking = f"window.stopwatch?.shown.{what}"
    async with asyncio.timeout(PATIENCE_SECONDS):
        while (at := await page.evaluate(asking)) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    return float(at)


async def _click_when_awaited(page: Page, game: str) -> bool:
    """False once the game is over."""
    await page.locator(f".results, {AWAITED}").first.wait_for(state="attached")
    if await page.locator(".results").count():
        return False
    await clicks_of(game)(page)
    # The search for the next piece must not hold up the answer to this click.
    await asyncio.sleep(0.25)
    return True


def _percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


async def play_and_arrive(laptop: Laptop, game: str, note: Note) -> None:
    host = await laptop.new_table(game)
    async with laptop.visit(host.code, host) as (page, _):
        for _click in range(CLICKS):
            if not await _click_when_awaited(page, game):
                break
        clicks, updates = await page.evaluate("[stopwatch.clicks, stopwatch.updates]")
    note(f"{game}, a click's median in ms", statistics.median(clicks))
    note(f"{game}, a click's p95 in ms", _percentile(clicks, 95))
    note(f"{game}, the slowest click in ms", max(clicks))
    note(f"{game}, an update's median in ms", statistics.median(updates))
    note(f"{game}, an update's p95 in ms", _percentile(updates, 95))

    async with laptop.visit(host.code, host) as (page, _):
        note(f"{game}, link to table in ms", await _shown(page, "table"))
        note(f"{game}, link to its log and decoration in ms", await _shown(page, "whole"))
    async with laptop.visit(host.code, None) as (page, _):
        form = await _shown(page, "form")
        await page.locator(".door input").first.fill("Newcomer")
        await page.locator(".door .primary").click()
        joined = await _shown(page, "table") - await page.evaluate("stopwatch.pressedAt")
        note(f"{game}, link to the name form in ms", form)
        note(f"{game}, from there to the table in ms", joined)


async def play_a_long_game(laptop: Laptop, note: Note) -> None:
    host = await laptop.new_table(LONG_GAME, goal=LONG_GOAL)
    heaps = []
    async with laptop.visit(host.code, host) as (page, devtools), asyncio.timeout(LONGEST_SECONDS):
        made = 0
        while await _click_when_awaited(page, LONG_GAME):
            made += 1
            if made % 20 == 0:
                await devtools.send("HeapProfiler.collectGarbage")
                heaps.append((await devtools.send("Runtime.getHeapUsage"))["usedSize"] / 1e6)
        times = await page.evaluate("stopwatch")
    note("A long game, changes", (await host.look())["version"])
    for name, values in {
        "a click in ms": times["clicks"],
        "drawing an update in ms": times["updates"],
        "heap in MB": heaps,
    }.items():
        for quarter in range(4):
            part = values[quarter * len(values) // 4 : (quarter + 1) * len(values) // 4]
            note(f"A long game, {name}, quarter {quarter + 1}", statistics.median(part))
