"""Photographs every scene and page at each size, into `screenshots/`.

make screenshots ARGS=exodus-fullest    # only the names that begin so
make screenshots IN=languages/he        # in that language, into screenshots/he/
"""

import asyncio
import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from games import GAMES
from tests.browser.chromium import (
    HOW_TO_INSTALL,
    SIZES,
    Browsers,
    find_chromium,
    resize,
    running_chromium,
)
from tests.browser.classes import tour as classes
from tests.browser.languages import reading_in
from tests.browser.pages import aids, tours
from tests.browser.scenes import all_scenes, enlarge_cards, on_stage, show

ROOT = Path(__file__).parents[2]
LANGUAGE = os.environ.get("IN")
FOLDER = ROOT / "screenshots" / Path(LANGUAGE or "").name
TOURS = [*tours.TOURS, *classes.TOURS, *aids.TOURS]
IN_THE_DOCS = {f"{game}-mid-game-laptop": f"{game}.png" for game in GAMES} | {
    f"class-{name}-laptop": f"class-{name}.png" for name in ("teach", "projector-lobby", "playing")
}
IN_THE_DOCS["class-club-projector-podium-laptop"] = "class-podium.png"


async def shoot(page, name, whole=False):
    picture = await page.screenshot(path=FOLDER / f"{name}.png", full_page=whole)
    if name in IN_THE_DOCS and not LANGUAGE:
        (ROOT / "docs" / "images" / IN_THE_DOCS[name]).write_bytes(picture)
    print(name)


async def shoot_tour(browsers, database_url, tour, prefix):
    async for name, page in tour.stops(browsers, database_url):
        if not name.startswith(prefix):
            continue
        if await page.locator(".paper").count():
            await page.pdf(path=FOLDER / f"{name}.pdf", format="A4")
            continue
        in_dialog = await page.locator("dialog[open]").count()
        for size in reversed(SIZES):
            await resize(page, SIZES[size])
            picture = f"{name}-{size}"
            await shoot(page, picture, whole=not in_dialog and picture not in IN_THE_DOCS)


async def shoot_scene(browsers, database_url, scene):
    async with on_stage(scene, database_url) as viewer:
        for name, size in SIZES.items():
            page = await show(scene, browsers, viewer, size)
            await shoot(page, f"{scene.id}-{name}", whole=name in ("small", "zoomed"))
            if name in ("laptop", "small"):
                await enlarge_cards(page)
                await shoot(page, f"{scene.id}-{name}-large", whole=True)
            await page.context.close()


async def main(prefix=""):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        database_url = f"sqlite:///{folder}/tenfold.sqlite3"
        async with running_chromium(find_chromium() or sys.exit(HOW_TO_INSTALL)) as browser:
            browsers = Browsers(browser)
            if LANGUAGE:
                stack.enter_context(reading_in(LANGUAGE, browsers))
            for tour in TOURS:
                if tour.prefix.startswith(prefix) or prefix.startswith(tour.prefix):
                    await shoot_tour(browsers, database_url, tour, prefix)
            for scene in all_scenes():
                if scene.id.startswith(prefix):
                    await shoot_scene(browsers, database_url, scene)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
