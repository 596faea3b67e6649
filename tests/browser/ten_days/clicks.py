from tests.browser.playing import click_first


def card(name):
    return f'.hand [data-anchor="hand-{name}"]'


def tile(number):
    return f'.land [data-anchor="tile-{number}"]'


async def click_once(page):
    await click_first(
        page,
        ".prompt .primary",
        '.land .glow:has(.tokens:not([data-count="0"]))',
        ".land .glow",
    )
