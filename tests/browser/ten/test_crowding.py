"""More on the table than bots ever leave there, so no scene can show it."""

import pytest
from playwright.async_api import expect

from tests.browser.checks import fit_problems
from tests.browser.chromium import LAPTOP, PHONE, resize
from tests.browser.scenes import LONG_NAME
from tests.browser.ten.staging import seated_at
from tests.games.ten.table import ten_table

EVERY_NUMBER = " ".join(f"{suit}_1,2,3,4,5,6,7,8,9" for suit in ("red", "blue", "orange", "green"))
HOARD = "red_1,1,2,3,5,6 blue_2,3,4,4 orange_1,2,6 green_3,4,5 any_1,2,3,4,7,8,9 red_any any_any"

# Whether the middle of the table keeps clear of the rivals above and of whatever lies below.
CONTAINED = """() => {
  const room = document.querySelector(".centre").getBoundingClientRect();
  return [...document.querySelectorAll(".centre :is(.piece, .gauge, .bidder, .risk, h2, .verdict)")]
    .map((part) => part.getBoundingClientRect())
    .every((box) => box.top >= room.top - 1 && box.bottom <= room.bottom + 1);
}"""


def crowded(moment):
    table = ten_table(
        seats=5,
        deck="any_5",
        tableau="currency_1,2,2 red_1,2,3 blue_1,2,3 currency_2,3 green_1,2 orange_1,4",
        market=EVERY_NUMBER,
        held=dict.fromkeys(range(5), HOARD),
        tokens=dict.fromkeys(range(5), 10),
        bust_tokens=dict.fromkeys(range(5), 6),
    )
    if moment == "bidding":
        table.draw()
        table.bid(1, 9)
        table.pass_bid(2, 3)
        table.bid(4, 12)
    elif moment == "paying":
        table.take_numbers()
    return table


@pytest.mark.parametrize("moment", ["drawing", "bidding", "paying"])
async def test_a_market_of_every_card_fits_for_player_and_spectator(moment, browsers, database_url):
    async with seated_at(crowded(moment), database_url) as (ann, ben, *_):
        await ben.send("rename", name=LONG_NAME)
        spectator = await ann.site.join(ann.code, "Flo", watch=True)
        for viewer, sizes in (ann, [LAPTOP, PHONE]), (spectator, [PHONE]):
            page = await browsers.seat(viewer, size=sizes[0])
            await expect(page.locator(".stall")).to_have_count(36)
            if moment == "paying" and viewer is ann:
                await page.get_by_role("button", name="green 9, costs").click()
            for size in sizes:
                await resize(page, size)
                assert await fit_problems(page) == []
                assert await page.evaluate(CONTAINED)
            await expect(page.locator(".rival .in-run > *").first).to_be_visible()
            await browsers.close()
