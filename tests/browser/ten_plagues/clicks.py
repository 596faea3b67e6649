from tests.browser.playing import click_first


async def click_once(page):
    await click_first(
        page,
        ".prompt .primary",
        ".egypt:has(.helped) .discards .glow",
        ".deck .glow",
        ".omen .glow",
        ".hand li:not(.counts) .glow",
        ".hand .glow",
        ".tier .glow",
    )
