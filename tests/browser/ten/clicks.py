from tests.browser.playing import click_first


async def click_once(page):
    """Draws while it is safe, keeps the numbers, buys what scores, and bids for what would."""
    await click_first(
        page,
        '.prompt button:text-matches("^Pay")',
        '.auction:has(.worth:has-text("+")) .own-bid',
        ".nudge + .pass",
        ".stall.glow:has(.adds)",
        '.prompt button:text-is("Buy nothing")',
        ".deck:not(:has(.some, .high)) .glow",
        ".take_numbers.glow",
        ".deck .glow",
    )
