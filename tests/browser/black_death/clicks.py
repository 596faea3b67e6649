from tests.browser.playing import click_first


def region(name):
    return f'.region[data-region="{name}"]'


def spot(number):
    return f'.square[data-square="{number}"]'


def task(name):
    return f'.task[data-anchor="{name}"]'


def card(name):
    return f'.hand [data-anchor="hand-{name}"]'


async def click_once(page):
    await click_first(
        page,
        ".creation .primary",
        ".creation .glow",
        ".prompt .primary",
        task("end-movement"),
        ".square.lit:not(:has(.unit))",
        ".square.lit",
        task("exit"),
    )
