import pytest

from games.exodus.cards import HELPS, RIGHTS, TRIALS
from tests.browser.chromium import SMALL_PHONE, resize
from tests.browser.greyscale import SHARPNESS, look_alikes, shows_in_grey
from tests.games.exodus.table import M25, M50, M75, M100, M150, exodus_table

pytestmark = pytest.mark.pixels

MILES = [M25, M50, M75, M100, M150]
PICTURED = [*TRIALS, *HELPS, *RIGHTS]
SMALLEST = {"size": SMALL_PHONE, "device_scale_factor": SHARPNESS}


async def test_every_card_and_chip_differs_in_more_than_colour(seated):
    cards = [*MILES, *PICTURED]
    shown = {seat: cards[seat - 1 :: 7] for seat in range(1, 8)}
    table = exodus_table(seats=8, hands={0: cards, **shown})
    table.state.known = [shown.get(seat, []) for seat in range(8)]
    page, *_ = await seated(table, page=SMALLEST)
    card = "(each) => each.closest('.piece').dataset.anchor.replace('hand-', '')"
    assert await look_alikes(page.locator(".hand .card"), card) == (set(cards), [])

    # The smallest chips are the same at any size of screen, and here three fit on a plate.
    await resize(page, (1024, 1000))
    chips = page.locator(".others .chip:not(.miles, .back)")
    found, alike = await look_alikes(chips, "(each) => each.title")
    assert (len(found), alike) == (len(PICTURED), [])
    miles = await page.locator(".others .chip.miles").all_inner_texts()
    assert sorted(map(int, miles)) == [25, 50, 75, 100, 150]


async def test_what_can_be_played_is_chosen_or_is_in_force_shows_without_colour(seated):
    page, *_ = await seated(exodus_table(), page=SMALLEST)
    card, right = page.locator(".hand .piece").first, page.locator(".right-slot").first
    changes = [
        (card, "glow"),
        (card, "chosen"),
        (page.locator(".lane.own"), "glow"),
        (right, "unplayed"),
        (right, "called"),
    ]
    for thing, state in changes:
        toggle = f"(each) => each.classList.toggle('{state}')"
        assert await shows_in_grey(thing, toggle), state
