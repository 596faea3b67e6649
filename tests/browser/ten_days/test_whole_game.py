import asyncio

from playwright.async_api import expect

from games.ten_days.cards import Card
from tests.browser.chromium import SMALL_PHONE
from tests.browser.playing import play_by, play_until, tap
from tests.browser.ten_days.clicks import card, click_once, tile
from tests.browser.ten_days.staging import seated_at
from tests.games.ten_days.table import SPARE, days_table


async def test_two_browsers_play_ten_days_and_winds_of_change_makes_a_search_fail(browsers, serve):
    hands = {0: [SPARE], 1: [Card.WINDS_OF_CHANGE]}
    table = days_table(hands=hands, tokens={6: 1, 8: 3, 4: 3})
    # Timed, as in a real game, but with room for a busy machine.
    host, guest = await seated_at(table, serve, window_seconds=15)
    ann = await browsers.seat(host)
    ben = play_by(tap, await browsers.seat(guest, size=SMALL_PHONE))

    await ann.locator(tile(6)).click()
    await ann.get_by_role("button", name="Search", exact=True).click()
    await expect(ben.locator(".prompt")).to_contain_text("is about to Search the Wasteland")
    await expect(ben.locator(".searched")).to_have_attribute("data-anchor", "tile-6")

    await ben.locator(f"{card(Card.WINDS_OF_CHANGE)}.glow").tap()
    held = await host.until(lambda update: update["window"]["held_by"] == [1])
    assert held["window"]["total_ms"] >= 20_000
    await host.send("set_settings", settings={"window_seconds": None})
    await ben.locator(f"{tile(5)}.glow").tap()

    await expect(ann.locator(".prompt")).to_contain_text("You are about to Search an empty tile")
    await ann.get_by_role("button", name="Pass", exact=True).click()
    await expect(ann.locator(".side .log")).to_contain_text("the Wasteland and found nothing")
    await expect(ann.locator(f"{tile(5)} .token")).to_have_count(1)
    await expect(ann.locator(".hand-size")).to_have_text(["1", "0"])

    await asyncio.gather(play_until(ann, click_once), play_until(ben, click_once))
    result = (await host.look())["result"]
    assert result["reason"] == "doom"
    for page in ann, ben:
        await expect(page.locator(".result .score strong")).to_have_text(
            [str(standing["score"]) for standing in result["standings"]]
        )
        await expect(page.locator(".result", has_text="Ben")).to_contain_text("1 played")
