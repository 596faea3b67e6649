"""TEN without its four colours, on the smallest screen, where its emblems are smallest."""

import pytest

from tests.browser.chromium import SMALL_PHONE
from tests.browser.greyscale import SHARPNESS, look_alikes, shows_in_grey
from tests.browser.ten.staging import seated_at
from tests.games.ten.table import buy_phase, ten_table

pytestmark = pytest.mark.pixels

COLOURS = {"red", "blue", "orange", "green"}
# Equal numbers, so that only the emblems can tell them apart.
TWOS = "red_2 blue_2 orange_2 green_2"
WILDS = "red_any blue_any orange_any green_any any_any"
SUIT = "(each) => each.closest('[data-suit]').dataset.suit"
CLASSES = "(each) => each.className"


async def in_grey(browsers, client):
    return await browsers.seat(client, size=SMALL_PHONE, device_scale_factor=SHARPNESS)


async def test_suits_and_the_places_of_a_collection_are_told_apart(browsers, database_url):
    held = {1: f"red_8 {WILDS}", 2: "red_2,3", 3: "red_2,5,6", 4: "red_1,3 any_2"}
    table = ten_table(seats=5, tableau=f"{TWOS} currency_2", held=held)
    async with seated_at(table, database_url) as (_, ben, *_):
        page = await in_grey(browsers, ben)
        for things, suits in (
            (".drawn .corner .icon", COLOURS | {"currency"}),
            (".take_numbers .tile", COLOURS),
            (".own-wilds .tile", COLOURS | {"any"}),
            (".rival:first-child .colour-row > .icon", COLOURS),
        ):
            assert await look_alikes(page.locator(things), SUIT) == (suits, []), things

        twos = page.locator('.rival [data-suit="red"] > :nth-child(2 of .slot):not(.coming)')
        places = {"slot in-run", "slot idle", "slot in-run filled"}
        assert await look_alikes(twos, CLASSES) == (places, [])
        # These two are marks at a slot's edge.
        coming = "(each) => each.classList.replace('idle', 'coming')"
        assert await shows_in_grey(twos.nth(1), coming, margin=2)
        own = page.locator(".own-cards .in-run:not(.filled)").first
        assert await shows_in_grey(own, "(each) => each.classList.add('doubled')", margin=2)


async def test_stalls_and_tokens_are_told_apart(browsers, database_url):
    table = buy_phase(TWOS, held={0: "red_1"}, bust_tokens={0: 1})
    async with seated_at(table, database_url) as (ann, *_):
        page = await in_grey(browsers, ann)
        assert await look_alikes(page.locator(".stall .icon"), SUIT) == (COLOURS, [])
        tokens = page.locator(".rival:first-child .token")
        assert await look_alikes(tokens, CLASSES) == ({"token", "token bust"}, [])
        stall = page.locator('[data-anchor="stall-blue_2"]')
        for before, after in ("glow", "chosen"), ("chosen", "barred"), ("barred", "glow"):
            change = f"(each) => each.classList.replace('{before}', '{after}')"
            assert await shows_in_grey(stall, change), (before, after)
