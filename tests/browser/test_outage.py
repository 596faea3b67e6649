"""What a player sees while the server cannot store anything."""

from playwright.async_api import expect

from tests.support.forked import ForkedServer


async def test_a_move_waits_behind_the_banner_and_goes_through_afterwards(browsers, sqlite_url):
    async with ForkedServer(database_url=sqlite_url, away_seconds=600) as server:
        ann, _ = await server.table()
        page = await browsers.seat(ann)
        hand, banner = page.locator(".hand .card"), page.get_by_role("alert")
        await expect(hand).to_have_count(6)
        before = (await ann.look())["version"]
        with server.disk_full():
            await page.locator('[data-anchor="deck"]').click()
            await expect(banner).to_contain_text("Reconnecting")
            await expect(hand).to_have_count(6)
            assert (await ann.look())["version"] == before
        await expect(hand).to_have_count(7)
        await expect(banner).to_have_count(0)
        assert (await ann.look())["version"] == before + 1
