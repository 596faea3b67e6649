from playwright.async_api import expect

from tests.browser.ten.staging import seated_at
from tests.games.ten.table import auction


async def test_one_player_passes_ahead_and_another_raises_wins_and_pays(browsers, database_url):
    async with seated_at(auction("red_any"), database_url) as (ann, ben, cy):
        anns, bens = await browsers.seat(ann), await browsers.seat(ben)
        await anns.get_by_role("button", name="Pass now").click()
        await expect(bens.locator(".bidder.passed")).to_contain_text("Ann")

        await bens.get_by_role("button", name="Lower your bid").click()
        await expect(bens.locator(".prompt > p")).to_contain_text("Bid at least 1")
        await bens.get_by_role("button", name="Raise your bid").click()
        await bens.get_by_role("button", name="Bid 2").click()
        await expect(anns.locator(".bidder.leading")).to_contain_text("leads with a bid of 2")

        await cy.act("pass_bid")
        await expect(anns.get_by_role("heading", name="Sold for 2!")).to_be_visible()
        await bens.get_by_role("button", name="Pay 2").click()
        await expect(bens.get_by_role("img", name="Wilds: red wild")).to_be_visible()
        await expect(anns.locator(".deck .glow")).to_be_visible()
