from playwright.async_api import expect

from games.ten_plagues import TenPlagues
from tests.browser.chromium import SMALL_PHONE
from tests.browser.playing import play_by, play_until, tap, version
from tests.browser.ten_plagues.clicks import click_once
from tests.support.servers import LocalServer
from tests.support.staging import staged

ASKED_FOR_LICE = '.room[aria-busy="false"]:has(.omen[data-plague="lice"].raging) .prompt.yours'


async def test_a_game_is_played_to_the_end_by_touch_through_a_reload_in_an_event(
    browsers, database_url
):
    state, deal = TenPlagues().setup(4, "0" * 32)
    async with LocalServer(database_url, staged("ten-plagues", state, deal.told)) as server:
        ann, *_ = await server.table(people=1, bots=3, game="ten-plagues", pace="instant")
        page = play_by(tap, await browsers.seat(ann, size=SMALL_PHONE))
        await play_until(page, click_once, done=ASKED_FOR_LICE)

        await expect(page.locator(".effects li", has_text="has chosen")).to_have_count(3)
        prompt, hand = page.locator(".prompt > p"), page.locator(".hand .unseen")
        await expect(prompt).to_contain_text("Lice! Choose a card to pass left")
        asked, held, before = (
            await prompt.inner_text(),
            await hand.all_inner_texts(),
            await version(page),
        )
        await page.reload()
        await expect(prompt).to_have_text(asked)
        await expect(hand).to_have_text(held)
        assert await version(page) == before

        await play_until(page, click_once)
        await expect(page.locator(".results .reason")).to_contain_text("The Exodus card is drawn")
        standings = (await ann.look())["result"]["standings"]
        await expect(page.locator(".result .score strong")).to_have_text(
            [str(standing["score"]) for standing in standings]
        )
