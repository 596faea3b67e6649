import pytest
from playwright.async_api import expect

from games.ten_days.cards import Card
from games.ten_days.state import Step
from tests.browser.ten_days.clicks import card, tile
from tests.games.ten_days.table import SPARE, days_table
from tests.support.staging import staged


@pytest.fixture
def sit_at(browsers, serve):
    async def sit(table, **options):
        server = await serve(games=staged("ten-days", table.state), away_seconds=600)
        host, *_ = await server.table(table.state.seats, game="ten-days")
        return host, await browsers.seat(host, **options)

    return sit


async def test_each_way_of_aiming_a_card_reaches_its_target(sit_at):
    gear = [Card.GRAPPLING_HOOK, Card.SLINGSHOT, Card.TOOL_BELT]
    hands = {0: [*gear, Card.WINDS_OF_CHANGE, Card.DUST_STORM], 1: [SPARE], 2: [SPARE] * 3}
    table = days_table(at=(1, 6, 6), hands=hands, tokens={0: 1, 2: 1, 8: 1}, step=Step.GEAR)
    host, page = await sit_at(table)

    async def play(name, *touches):
        for selector in card(name), *touches:
            await page.locator(selector).click()
        await expect(page.locator(card(name))).to_have_count(0)

    await play(Card.TOOL_BELT, ".prompt .primary")
    await play(Card.GRAPPLING_HOOK, tile(0), tile(2))
    await play(Card.WINDS_OF_CHANGE, tile(8), tile(7))
    await play(Card.DUST_STORM, '[data-anchor="target-1"]', tile(5))
    await play(Card.SLINGSHOT, tile(6))
    view = (await host.look())["view"]
    assert [number for number, each in enumerate(view["tiles"]) if each["tokens"]] == [7]
    assert [(seat["tile"], seat["cards"]) for seat in view["seats"]] == [(1, 4), (5, 1), (6, 1)]


async def test_a_card_is_discarded_to_move_by_keyboard_and_can_be_put_back(sit_at):
    host, page = await sit_at(days_table(hands={0: [Card.SHOVEL, Card.MIRAGE]}, turn=1))
    await page.locator(card(Card.SHOVEL)).press("Enter")
    await expect(page.locator(".prompt")).to_contain_text("Gear can only be used on your own turn")
    await expect(page.locator(tile(0))).to_be_focused()
    await page.locator(tile(4)).press("Enter")
    await expect(page.locator(".prompt")).to_contain_text("A discard moves you one tile")
    await page.keyboard.press("Escape")
    await expect(page.locator(".land .glow")).to_have_count(0)

    await page.locator(card(Card.MIRAGE)).press("Enter")
    await expect(page.locator('[data-anchor="target-1"]')).to_be_focused()
    await page.get_by_role("button", name="Discard to move").press("Enter")
    await expect(page.locator(tile(0))).to_be_focused()
    await page.keyboard.press("Enter")
    view = (await host.until(lambda update: update["view"]["discards"]))["view"]
    assert (view["seats"][0]["tile"], view["hand"]) == (0, [Card.SHOVEL])


async def test_a_card_that_is_still_picked_up_is_put_down_when_ones_turn_begins(browsers, serve):
    table = days_table(hands={0: [SPARE], 1: [SPARE]}, step=Step.GEAR, turn=1)
    server = await serve(games=staged("ten-days", table.state), away_seconds=600)
    ann, ben = await server.table(game="ten-days")
    page = await browsers.seat(ann)
    await page.locator(card(SPARE)).click()
    await expect(page.locator(".held-card")).to_be_visible()
    await ben.act("end_turn")
    await expect(page.locator(".prompt")).to_contain_text("Your turn. Move")
    await expect(page.locator(".held-card")).to_have_count(0)


async def test_a_figurine_walks_round_the_corner_of_a_road(sit_at):
    _, page = await sit_at(days_table(at=(2, 8)), reduced_motion="no-preference")
    await page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (frames, timing) {
            if (this.matches(".walker")) window.walk = frames;
            return animate.call(this, frames, timing);
          };
        }"""
    )
    await page.locator(tile(7)).click()
    await expect(page.locator(".side .log")).to_contain_text("moved 2 tiles")
    start, corner, end = await page.evaluate("window.walk")
    assert start["left"] != corner["left"] == end["left"]
    assert corner["top"] != end["top"]
