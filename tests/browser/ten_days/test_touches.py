import pytest
from playwright.async_api import expect

from games.core import to_data
from games.ten_days.actions import DiscardToMove
from games.ten_days.cards import Card
from games.ten_days.state import Step
from tests.browser.chromium import settle
from tests.browser.keyboard import enter
from tests.browser.ten_days.clicks import card, tile
from tests.browser.ten_days.staging import seated_at
from tests.games.ten_days.table import SPARE, days_table


@pytest.fixture
def sit_at(browsers, serve):
    async def sit(table, hints=False, **options):
        host, *_ = await seated_at(table, serve, hints=hints)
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
    await expect(page.locator(card(Card.SHOVEL))).to_be_focused()

    await page.locator(card(Card.MIRAGE)).press("Enter")
    await expect(page.locator('[data-anchor="target-1"]')).to_be_focused()
    await page.get_by_role("button", name="Discard to move").press("Enter")
    await expect(page.locator(tile(0))).to_be_focused()
    await enter(page)
    view = (await host.until(lambda update: update["view"]["discards"]))["view"]
    assert (view["seats"][0]["tile"], view["hand"]) == (0, [Card.SHOVEL])


async def test_a_card_put_down_before_ones_move_gets_the_focus_back(sit_at):
    _, page = await sit_at(days_table(hands={0: [Card.SHOVEL]}))
    await page.locator(card(Card.SHOVEL)).press("Enter")
    await expect(page.locator(".land .glow:focus")).to_have_count(1)
    await page.keyboard.press("Escape")
    await expect(page.locator(".held-card")).to_have_count(0)
    await settle(page)
    await expect(page.locator(card(Card.SHOVEL))).to_be_focused()


async def test_a_double_click_does_not_go_on_to_the_buttons_next_meaning(sit_at):
    _, page = await sit_at(days_table())
    button = page.locator(".prompt .task")
    await button.click()
    await expect(button).to_contain_text("Search")
    await button.hover()
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)
    await settle(page)
    assert await page.locator('.room[aria-busy="false"] [data-anchor="search"]').count() == 1
    await button.click()
    await expect(page.locator(".log")).to_contain_text("Searched")


async def test_a_turn_is_played_by_an_arrow_and_enter(browsers, serve):
    table = days_table(hands={0: [Card.MIRAGE], 1: [SPARE]}, step=Step.GEAR, turn=1)
    ann, ben = await seated_at(table, serve)
    page = await browsers.seat(ann)
    await page.keyboard.press("Shift")
    await ben.act("end_turn")
    await expect(page.locator(tile(1))).to_be_focused()
    for key in "ArrowDown", "Enter":
        await page.keyboard.press(key)
    await expect(page.locator(f"{tile(6)}:has(.sign)")).to_be_focused()
    await enter(page)
    await expect(page.locator(".prompt .primary")).to_be_focused()


async def test_a_card_that_is_still_picked_up_is_put_down_when_ones_turn_begins(browsers, serve):
    table = days_table(hands={0: [SPARE], 1: [SPARE]}, step=Step.GEAR, turn=1)
    ann, ben = await seated_at(table, serve)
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


async def test_a_hint_says_and_marks_all_that_must_be_touched(sit_at):
    hands = {0: [Card.GRAPPLING_HOOK, Card.WINDS_OF_CHANGE, Card.DUST_STORM], 1: [SPARE]}
    table = days_table(hands=hands, tokens={8: 1}, step=Step.GEAR)
    host, page = await sit_at(table, hints=True)
    hint = {"position": (await host.look())["position"], "reason": {"kind": "swaps", "values": {}}}
    await page.route("**/hint", lambda route: route.fulfill(json=hint))
    for action, words, anchors in (
        (
            table.playing(0, Card.GRAPPLING_HOOK, 0, 2),
            "Hook on the Wasteland in row 1, column 1 and on the Road in row 1, column 3",
            {"hand-grappling_hook", "tile-0", "tile-2"},
        ),
        (
            table.playing(0, Card.WINDS_OF_CHANGE, 7),
            "from the Ruins in row 2, column 5 to the Wasteland in row 2, column 4",
            {"hand-winds_of_change", "tile-8", "tile-7"},
        ),
        (
            table.playing(0, Card.DUST_STORM, 0, on=0),
            "Play Dust Storm to push yourself to the Wasteland in row 1, column 1",
            {"hand-dust_storm", "seat-0", "tile-0"},
        ),
        (
            DiscardToMove(Card.DUST_STORM, 1, (2,)),
            "Discard Dust Storm to move to the Road in row 1, column 3",
            {"hand-dust_storm", "tile-2"},
        ),
    ):
        hint["action"] = to_data(action)
        await page.get_by_role("button", name="Hint", exact=True).click()
        await expect(page.locator(".hinted h2")).to_contain_text(words)
        marked = page.locator("[data-marked]")
        await expect(marked).to_have_count(len(anchors))
        assert set(await marked.evaluate_all("all => all.map(e => e.dataset.anchor)")) == anchors
        await page.get_by_role("button", name="No, thanks").click()
