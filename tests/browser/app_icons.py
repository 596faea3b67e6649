"""Draws the home screen's icons from the logo. Run `python -m tests.browser.app_icons`."""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.chromium import find_chromium, running_chromium

UI = Path(__file__).parents[2] / "static/src/ui"
# Android may cut an icon down to a circle that is four fifths as wide.
ON_PAPER = "background: #fffaf0; padding: 96px"
INK = 35, 32, 74


async def drawn(page, style):
    logo = (UI / "logo.svg").read_text("utf-8")
    await page.set_content(f'<body style="margin: 0"><div style="display: grid; {style}">{logo}')
    return Image.open(BytesIO(await page.screenshot(omit_background=True))).convert("RGBA")


def save(picture, name, size):
    small = picture.resize((size, size), Image.Resampling.LANCZOS).quantize(48, dither=0)
    small.save(UI / "app-icons" / f"{name}.png", optimize=True)


def stencil(picture):
    """Android's status bar shows only what is opaque, so the lines are cut out."""
    shape = Image.new("RGBA", picture.size, "white")
    lit = picture.convert("L").point(lambda grey: 255 * (grey > max(INK)))
    shape.putalpha(lit)
    return shape


async def main():
    async with running_chromium(find_chromium()) as browser:
        page = await browser.new_page(viewport={"width": 512, "height": 512})
        icon = (await drawn(page, ON_PAPER)).convert("RGB")
        for size in 192, 512:
            save(icon, f"app-{size}", size)
        save(stencil(await drawn(page, "background: black")), "status-bar", 96)


if __name__ == "__main__":
    asyncio.run(main())
