"""Ten Days without colour."""

import pytest
from playwright.async_api import expect

from games.ten_days.cards import Card
from tests.browser.chromium import LAPTOP, PHONE, SMALL_PHONE, resize
from tests.browser.greyscale import SHARPNESS, look_alikes, shows_in_grey
from tests.browser.ten_days.clicks import card, tile
from tests.browser.ten_days.staging import seated_at
from tests.games.ten_days.table import days_table

pytestmark = pytest.mark.pixels

WIDEST_BOARD = "WWWWWW=/RRRRRR=/WWW..../W....../W......"
FIGURINES = ".walker:not(.on-turn) .figurine"


async def test_cards_tiles_and_figurines_are_told_apart(browsers, serve):
    table = days_table(at=range(6), hands={0: list(Card)}, tokens={7: 1}, board=WIDEST_BOARD)
    ann, *_ = await seated_at(table, serve)
    page = await browsers.seat(ann, size=SMALL_PHONE, device_scale_factor=SHARPNESS)
    unlit = ", ".join(f"{tile(number)} .tile-face" for number in (9, 13, 16))
    for things, fact, meanings in (
        (".hand .card", "card", set(Card)),
        (".hand .foot .icon", "kind", {"gear", "luck", "rations"}),
        (unlit, "terrain", {"ruins", "wasteland", "road"}),
        (FIGURINES, "colour", set("12345")),
    ):
        meaning = f"(each) => each.closest('[data-{fact}]').dataset.{fact}"
        assert await look_alikes(page.locator(things), meaning) == (meanings, []), fact

    for piece in card(Card.MIRAGE), tile(1):
        dim = "(each) => each.classList.remove('glow')"
        assert await shows_in_grey(page.locator(piece), dim), piece
    # The card, and then the tile whose token it is to blow away.
    for piece in card(Card.WINDS_OF_CHANGE), tile(7):
        assert await shows_in_grey(page.locator(piece), "(each) => each.click()"), piece
    await expect(page.locator(".piece.chosen")).to_have_count(2)


async def test_figurines_that_share_a_tile_are_told_apart(browsers, serve):
    ann, *_ = await seated_at(days_table(at=range(6), board=WIDEST_BOARD), serve)
    page = await browsers.seat(ann, device_scale_factor=SHARPNESS)
    # Drawn as in a crowd but left apart, or they would differ by their neighbours.
    shrink = "(all, crowd) => all.map((each) => (each.dataset.crowd = crowd))"
    calm = "(all) => all.map((each) => each.classList.remove('on-turn'))"
    colour = "(each) => each.closest('[data-colour]').dataset.colour"
    await page.locator(".walker").evaluate_all(calm)
    for size in LAPTOP, PHONE, SMALL_PHONE:
        await resize(page, size)
        for crowd in 2, 3, 4:
            await page.locator(".walker").evaluate_all(shrink, crowd)
            found = await look_alikes(page.locator(FIGURINES), colour)
            assert found == (set("012345"), []), (size, crowd)
