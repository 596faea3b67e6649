from playwright.async_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.browser.playing import play_by, play_until, tap
from tests.browser.ten.clicks import click_once
from tests.games.ten.table import GAME
from tests.support.servers import LocalServer
from tests.support.staging import staged


async def test_a_game_against_a_bot_is_tapped_to_its_end_through_a_reload_mid_auction(
    browsers, database_url
):
    # The bot begins by drawing a wild, so the first bid is sure to be ours.
    state, outcome = GAME.setup(2, "0" * 32, None, first=1)
    state.deck.remove("any_5")
    state.deck.append("any_5")
    games = staged("ten", state, outcome.told)
    async with LocalServer(database_url, games, away_seconds=3600) as server:
        (ann,) = await server.table(people=1, bots=1, game="ten")
        page = play_by(tap, await browsers.seat(ann, size=SMALL_PHONE))
        prompt = page.locator(".prompt.yours > p")
        asked = "Your one bid for the wild 5: name a price, or pass."
        await expect(prompt).to_have_text(asked)
        before = (await ann.look())["prompt"]

        await page.reload()
        await expect(prompt).to_have_text(asked)
        await expect(page.get_by_role("button", name="Bid 1")).to_be_visible()
        assert (await ann.look())["prompt"] == before

        await play_until(page, click_once)
        result = (await ann.look())["result"]
        assert result["reason"] == "deck_ran_out"
        for place, standing in enumerate(result["standings"]):
            line = page.locator(".result").nth(place)
            runs = await line.locator(".row-points").all_inner_texts()
            assert sum(map(int, runs)) == standing["score"] > 0
            await expect(line.locator(".score strong")).to_have_text(str(standing["score"]))
