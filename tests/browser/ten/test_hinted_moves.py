from playwright.async_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.browser.ten.staging import seated_at
from tests.games.ten.table import auction

# The room between the bidders' last line and the buttons, which a hint's ring needs.
CLEARANCE = """() => document.querySelector(".bidding").getBoundingClientRect().top
  - document.querySelector(".bidder small").getBoundingClientRect().bottom"""
RING = 7


async def test_a_hint_leads_by_its_marks_to_the_bid_that_it_names(browsers, database_url):
    position = auction(seats=2, held={1: "red_3,4,6,7"}, tokens={0: 4, 1: 10})
    # With no pool the hint is steady's, which leaves nothing to chance.
    async with seated_at(position, database_url, bot_workers=0) as (ann, ben):
        await ann.send("set_settings", settings={"hints": True})
        page = await browsers.seat(ben, size=SMALL_PHONE)
        await page.get_by_role("button", name="Hint", exact=True).click()
        await expect(page.locator(".hinted h2")).to_contain_text("Bid 4 for the wild 5")
        assert await page.evaluate(CLEARANCE) >= RING
        for name in ("Raise your bid", "Raise your bid", "Raise your bid", "Bid 4"):
            await expect(page.locator("[data-marked]")).to_contain_text(name)
            await page.locator("[data-marked]").click()
        await expect(page.get_by_role("button", name="Pay 4")).to_be_visible()

        await page.get_by_role("button", name="Hint", exact=True).click()
        await expect(page.locator(".hinted h2")).to_contain_text("Pay with 4 tokens")
        await expect(page.locator(".prompt [data-marked]")).to_have_text("Pay 4")
        await page.get_by_role("button", name="Paying 4 tokens").click()
        await expect(page.locator(".prompt [data-marked]")).to_have_count(0)
