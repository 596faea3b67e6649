"""Following a link to a table: what is fetched, and what is shown meanwhile."""

import asyncio

import pytest
from playwright.async_api import expect

from games import GAMES
from tests.browser.chromium import settle
from tests.browser.classes.people import browser_of
from tests.browser.scenes import on_stage, scene_called
from tests.support.by_turns import take_turn
from tests.support.classes import lesson

pytestmark = pytest.mark.usefixtures("first_visits")

NO_PATIENCE_RUNS_OUT = """{
  const later = setTimeout;
  window.setTimeout = (act, ms) => later(act, ms > 500 ? 600_000 : ms);
}"""


async def holding(page, pattern):
    """The requests that match wait in this queue."""
    held = asyncio.Queue()
    await page.route(pattern, held.put)
    return held


async def loaded_by(page):
    await settle(page)
    return await page.evaluate(
        """["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
            .map((entry) => [entry.name, entry.encodedBodySize])"""
    )


async def test_the_heaviest_table_costs_under_200_kb_by_turns_with_its_recap(browsers, server):
    ann, ben = await server.table(game="black-death", by_turns=True)
    await take_turn(ann)
    page = await browsers.seat(ben)
    await expect(page.locator(".recap-list")).to_be_visible()
    assert sum(size for _, size in await loaded_by(page)) < 200_000


@pytest.mark.parametrize("game", GAMES)
async def test_a_first_visit_to_a_table_costs_under_200_kb_all_from_our_origin(
    game, browsers, server
):
    host, _ = await server.table(game=game)
    page = await browsers.seat(host)
    loaded = await loaded_by(page)
    origin = await page.evaluate("location.origin")
    assert all(url.startswith(origin) for url, _ in loaded)
    files = [url for url, _ in loaded if "/static/" in url]
    assert len(set(files)) == len(files)
    # Over HTTP/1.1, more would wait for one another. The third is the map's terrain.
    code = [url for url in files if url.endswith((".js", ".css"))]
    assert len(code) == (3 if game == "black-death" else 2)
    assert 50_000 < sum(size for _, size in loaded) < 200_000


@pytest.mark.parametrize("who", ["player", "pupil"])
async def test_the_room_is_asked_for_once_and_before_the_tables_code_has_come(
    who, browsers, server
):
    if who == "player":
        page = await browsers.seat((await server.table())[0])
    else:
        _, (pupil, _) = await lesson(server, 2)
        page = await browser_of(browsers, pupil, at_table=True)
    await expect(page.locator(".prompt")).to_be_visible()
    looks = []
    page.on("request", lambda request: looks.append(request.url))
    held = await holding(page, "**/chunk-*.js")
    async with page.expect_response("**/rooms/*after=0"):
        await page.reload(wait_until="commit")
    await expect(page.get_by_text("Setting the table")).to_be_visible()
    await page.route("**/chunk-*.js", lambda route: route.continue_())
    while not held.empty():
        await held.get_nowait().continue_()
    await expect(page.locator(".prompt")).to_be_visible()
    await expect(page.get_by_text("Setting the table")).to_be_hidden()
    assert len([url for url in looks if "/rooms/" in url and url.endswith("after=0")]) == 1


async def test_no_script_but_ours_may_stand_in_the_page(browsers, server):
    page = await browsers.seat((await server.table())[0])
    await page.evaluate("""() => document.head.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }))""")
    assert await page.evaluate("window.ran") is None
    (refusal,) = browsers.errors
    assert "Content Security Policy" in refusal
    browsers.errors.clear()


async def test_a_table_waits_for_its_fonts_and_its_dialog_still_gets_the_focus(
    browsers, database_url
):
    async with on_stage(scene_called("exodus-end"), database_url) as viewer:
        page = await browsers.seat(viewer)
        await page.add_init_script(NO_PATIENCE_RUNS_OUT)
        held = await holding(page, "**/marcellus-*")
        await page.reload(wait_until="commit")
        await expect(page.locator("dialog[open]")).to_be_attached()
        await expect(page.locator(".room")).to_be_hidden()
        await expect(page.get_by_text("Setting the table")).to_be_visible()
        await (await held.get()).continue_()
        await expect(page.locator("dialog[open]")).to_be_focused()


async def test_a_table_is_played_on_though_its_fonts_never_come(browsers, server):
    page = await browsers.seat((await server.table())[0])
    await holding(page, "**/*.woff2")
    await page.reload(wait_until="commit")
    await page.locator('[data-anchor="deck"]').click()
    await expect(page.locator(".hand .card")).to_have_count(7)
    await expect(page.locator(".side .log")).to_contain_text("drew")


async def test_the_map_is_there_before_its_terrain_and_without_it(browsers, database_url):
    async with on_stage(scene_called("black-death-mid-game"), database_url) as viewer:
        page = await browsers.seat(viewer)
        await expect(page.locator(".dry-land")).to_be_visible()
        regions = await page.locator(".region").count()
        held = await holding(page, "**/Terrain-*.js")
        await page.reload(wait_until="commit")
        terrain = await held.get()
        await expect(page.locator(".region:visible")).to_have_count(regions)
        await terrain.abort()
        await settle(page)
        await expect(page.locator(".dry-land")).to_have_count(0)
        await page.locator('[data-region="paris"]').click()
        await expect(page.locator(".close-up")).to_contain_text("Paris")
