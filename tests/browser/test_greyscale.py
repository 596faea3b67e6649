"""What all tables share. Each game's own pieces are compared in its folder."""

import pytest

from tests.browser.greyscale import SHARPNESS, look_alikes, shows_in_grey

pytestmark = pytest.mark.pixels

SWATCH = '<p title="{0}" style="width: 60px; height: 60px; margin: 9.3px; background: {1}">{2}</p>'


async def test_the_check_sees_through_hue_but_not_through_a_symbol_or_lightness(browser):
    swatches = {
        "red": ("#e66", "5"),
        "green": ("#4a4", "5"),
        "marked": ("#e66", "5 X"),
        "dark": ("#400", "5"),
    }
    async with await browser.new_context(device_scale_factor=SHARPNESS) as context:
        page = await context.new_page()
        await page.set_content("".join(SWATCH.format(name, *swatches[name]) for name in swatches))
        found = await look_alikes(page.locator("p"), "(each) => each.title")
        assert found == (set(swatches), [("green", "red")])
        red = page.get_by_title("red")
        assert not await shows_in_grey(red, "(each) => { each.style.background = '#4a4' }")
        assert await shows_in_grey(red, "(each) => { each.style.outline = '2px solid' }")


async def test_eight_seats_are_told_apart(browsers, server):
    host = await server.create()
    for _ in range(7):
        await host.send("add_bot")
    page = await browsers.seat(host, device_scale_factor=SHARPNESS)
    seats, alike = await look_alikes(
        page.locator(".seats .avatar"), "(each) => each.closest('li').innerText"
    )
    assert (len(seats), alike) == (8, [])
