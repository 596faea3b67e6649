from tests.browser.playing import click_first


async def click_once(page):
    await click_first(
        page,
        '.prompt button:text-is("Pass")',
        ".lane.glow",
        ".piles .glow",
        ".hand .glow:has(.help)",
        ".hand .glow:has(.miles) >> nth=-1",
        ".hand .glow",
    )
