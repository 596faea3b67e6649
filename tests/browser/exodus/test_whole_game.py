import asyncio

from playwright.async_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.browser.exodus.clicks import click_once
from tests.browser.playing import play_by, play_until, tap
from tests.support.forked import ForkedServer
from tests.support.proxy import Proxy


async def until_version(pages, least):
    reached = ",".join(f'.room[data-version="{each}"]' for each in range(least, least + 60))
    await asyncio.gather(*(play_until(page, click_once, done=reached) for page in pages))


async def test_two_browsers_and_a_bot_finish_a_game_through_a_reload_and_a_restart(
    browsers, database_url
):
    async with (
        ForkedServer(database_url=database_url, away_seconds=600) as server,
        Proxy(server.port, block_websockets=True) as school,
    ):
        ann = await browsers.open(server)
        await ann.locator("#friends-exodus").click()
        await ann.get_by_label("Your name").fill("Ann")
        await ann.get_by_role("button", name="Make the room").click()
        link = await ann.get_by_label("Link to this room").input_value()
        code = link.partition("?")[0][-6:]

        ben = play_by(tap, await browsers.open(school, size=SMALL_PHONE))
        await ben.get_by_label("Have a code?").fill(f"{code[:3]}-{code[3:]}".lower())
        await ben.get_by_role("button", name="Join").click()
        await ben.get_by_label("Your name").fill("Ben")
        await ben.get_by_role("button", name="Take a seat").click()

        await expect(ann.locator(".seats")).to_contain_text("Ben")
        await ann.get_by_role("button", name="Add a bot").click()
        await ann.get_by_label("Longer journey").select_option(label="Not allowed")
        await ann.get_by_role("button", name="Clocks and hints", exact=True).click()
        await ann.get_by_label("Bot speed").select_option(label="Instant")
        await ann.get_by_label("Time to react").select_option(label="Wait for all")
        await ann.get_by_role("button", name="Start the game").click()

        await until_version([ann, ben], 16)
        await ben.reload()
        await expect(ben.locator(".table-own")).to_contain_text("Ben")

        await until_version([ann, ben], 26)
        await server.kill()
        for page in ann, ben:
            await expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
        await server.start()
        for page in ann, ben:
            await expect(page.get_by_role("alert")).to_have_count(0)

        await asyncio.gather(play_until(ann, click_once), play_until(ben, click_once))
        scores = await ann.locator(".result .score strong").all_inner_texts()
        assert len(scores) == 3
        assert await ben.locator(".result .score strong").all_inner_texts() == scores
        assert school.upgrades_refused > 0

        await ben.get_by_role("button", name="Play again").click()
        await ann.get_by_role("button", name="Join the next game").click()
        for page in ann, ben:
            await expect(page.get_by_role("heading", name="Game 2 of your series")).to_be_visible()
            await expect(page.locator(".seats")).to_contain_text("1 win")
