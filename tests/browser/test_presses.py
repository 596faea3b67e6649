"""One gesture makes one move. The timing of taps and keys is tested in static/test."""

import pytest
from playwright.async_api import expect

from games import GAMES
from tests.browser.chromium import settle
from tests.browser.playing import caught_up, version
from tests.browser.scenes import on_stage, scene_called
from tests.support.staging import staged


async def click_again(page):
    """The second half of a double click, after the page has shown what the first did."""
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)
    await settle(page)
    await expect(page.locator(".room")).to_have_attribute("aria-busy", "false")


async def test_a_double_click_adds_one_bot_and_draws_one_card(browsers, serve):
    state, _ = GAMES["ten"].setup(2, "0" * 32, None, first=0)
    state.deck += ["red_1"] * 3
    server = await serve(games=staged("ten", state), away_seconds=3600)
    host = await server.create(game="ten")
    page = await browsers.seat(host)
    add = page.get_by_role("button", name="Add a bot")
    await add.click()
    await expect(page.locator(".person")).to_have_count(2)
    await add.hover()
    await click_again(page)
    await page.get_by_role("button", name="Start the game").click()
    await expect(page.locator(".rival")).to_have_count(1)
    assert len((await host.look())["room"]["seats"]) == 2

    drawn = page.locator(".drawn .ten")
    await page.locator(".deck .glow").click()
    await expect(drawn).to_have_count(1)
    await click_again(page)
    assert await drawn.count() == 1
    await page.locator(".deck .glow").click()
    await expect(drawn).to_have_count(2)


@pytest.mark.parametrize(
    ("game", "thing"),
    [("black-death", ".region:has(.lit ~ .lit) .lit"), ("ten-days", ".land .glow")],
)
async def test_a_second_click_does_not_answer_the_next_prompt(game, thing, browsers, database_url):
    async with on_stage(scene_called(f"{game}-mid-game"), database_url) as viewer:
        page = await browsers.seat(viewer)
        before = await version(page)
        await page.locator(thing).first.click()
        await caught_up(page, {"version": before + 1})
        await click_again(page)
        assert (await viewer.look())["version"] == before + 1
        # What lies under the pointer can be played, by a press of its own.
        await page.mouse.down()
        await page.mouse.up()
        await caught_up(page, {"version": before + 2})
