import pytest
from playwright.async_api import expect

from games.ten_plagues.cards import Plague
from tests.browser.chromium import SMALL_PHONE
from tests.browser.greyscale import SHARPNESS, look_alikes, shows_in_grey
from tests.games.ten_plagues.table import cards, plagues_table

pytestmark = pytest.mark.pixels

SMALLEST = {"size": SMALL_PHONE, "device_scale_factor": SHARPNESS}
PLAGUE = "(each) => each.dataset.plague"


def each_at(number, plagues):
    return ", ".join(f"{plague} {number}" for plague in plagues)


async def test_every_card_chip_and_goal_differs_in_more_than_colour(sitting_at):
    """Cards are compared at one number, which would otherwise tell them apart."""
    plagues = list(Plague)
    first, last = each_at(2, plagues[:5]), each_at(2, plagues[5:])
    table = plagues_table(4, hands={0: each_at(1, plagues), 1: first, 2: last})
    table.state.known = [*cards(first), *cards(last)]
    async with sitting_at(table, **SMALLEST) as (page, *_):
        for things in ".hand .card", ".others .chip[data-plague]":
            assert await look_alikes(page.locator(things), PLAGUE) == (set(Plague), []), things
        # A goal's colours repeat its words.
        await expect(page.locator(".goal .points")).to_have_text(list("25235"))
        assert len(set(await page.locator(".goal-words").all_inner_texts())) == 5


async def test_what_can_be_played_is_chosen_or_is_lost_shows_without_colour(sitting_at):
    table = plagues_table(turn=1).strike(Plague.DARKNESS)
    async with sitting_at(table, **SMALLEST) as (page, *_):
        changes = [
            (".hand .piece", "glow"),
            (".hand .piece", "chosen"),
            (".tomb .piece", "glow"),
            (".tier .piece", "glow"),
            (".tier .piece", "chosen"),
            (".effects .chip", "gone"),
        ]
        for thing, state in changes:
            toggle = f"(each) => each.classList.toggle('{state}')"
            assert await shows_in_grey(page.locator(thing).first, toggle), (thing, state)
