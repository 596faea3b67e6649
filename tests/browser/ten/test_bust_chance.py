import pytest
from playwright.async_api import expect

from tests.support.staging import played_until


@pytest.mark.parametrize("shown", [True, False])
async def test_the_chance_of_a_bust_is_on_the_table_unless_the_host_turns_it_off(
    browsers, serve, shown
):
    def deciding(state):
        return state.turn == 0 and state.step == "draw" and state.tableau

    games = played_until("ten", 2, deciding, {"bust_chance": shown})
    ann, _ = await (await serve(games=games, away_seconds=600)).table(game="ten")
    page = await browsers.seat(ann)
    await expect(page.locator(".deck .glow")).to_be_visible()
    await expect(page.locator(".risk")).to_have_count(int(shown))
