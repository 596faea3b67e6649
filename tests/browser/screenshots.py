"""Photographs every scene and page at each size, into `screenshots/`.

make screenshots ARGS=exodus-fullest    # only the names that begin so
"""

import asyncio
import sys
import tempfile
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
from tests.browser.classes.tour import TOURS
from tests.browser.scenes import LONG_NAME, all_scenes, enlarge_cards, on_stage, show
from tests.support.servers import LocalServer

ROOT = Path(__file__).parents[2]
PUBLIC_URL = "http://192.168.1.20:8000"
IN_THE_DOCS = {f"{game}-mid-game-laptop": f"{game}.png" for game in GAMES} | {
    f"class-{name}-laptop": f"class-{name}.png" for name in ("teach", "projector-lobby", "playing")
}


async def shoot(page, name, whole=False):
    picture = await page.screenshot(path=ROOT / "screenshots" / f"{name}.png", full_page=whole)
    if name in IN_THE_DOCS:
        (ROOT / "docs" / "images" / IN_THE_DOCS[name]).write_bytes(picture)
    print(name)


async def shoot_classes(browsers, database_url, prefix):
    for tour in TOURS:
        async with LocalServer(database_url, away_seconds=3600, public_url=PUBLIC_URL) as server:
            async for moment, page in tour(browsers, server):
                name = f"class-{moment}"
                if not name.startswith(prefix):
                    continue
                if await page.locator(".paper").count():
                    await page.pdf(path=ROOT / "screenshots" / f"{name}.pdf", format="A4")
                    continue
                for size in reversed(SIZES):
                    await resize(page, SIZES[size])
                    await shoot(page, f"{name}-{size}")


async def shoot_pages(browsers, database_url, prefix):
    async with LocalServer(database_url, away_seconds=3600, public_url=PUBLIC_URL) as server:
        host = await server.create()
        for name in LONG_NAME, "Cy", "Di":
            await server.join(host.code, name)
        await server.join(host.code, "Eli", watch=True)
        await host.send("add_bot")
        player, _ = await server.table(people=2, bots=1, turn_seconds=300)

        room = f"/r/{host.code}"
        pages = {
            "page-home": ("/", player, None),
            "page-join": (room, None, None),
            "page-lobby": (room, host, None),
            "page-menu": (f"/r/{player.code}", player, "Menu"),
            "page-unknown": ("/r/BBBBBB", None, None),
            "page-help": ("/help", None, None),
            "page-api": ("/api/docs", None, None),
        }
        for game in GAMES:
            maker = await server.create(game=game)
            pages[f"{game}-lobby"] = f"/r/{maker.code}", maker, None
            pages[f"{game}-rules"] = f"/rules/{game}", None, None
        for name, (path, client, button) in pages.items():
            for size in SIZES if name.startswith(prefix) else ():
                page = await browsers.open(server, path, SIZES[size], client)
                await page.wait_for_load_state("networkidle")
                if button:
                    await page.get_by_role("button", name=button).click()
                await shoot(page, f"{name}-{size}", whole=not button)
                await page.context.close()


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
    with tempfile.TemporaryDirectory() as folder:
        database_url = f"sqlite:///{folder}/tenfold.sqlite3"
        async with running_chromium(find_chromium() or sys.exit(HOW_TO_INSTALL)) as browser:
            browsers = Browsers(browser)
            await shoot_pages(browsers, database_url, prefix)
            if "class-".startswith(prefix[:6]):
                await shoot_classes(browsers, database_url, prefix)
            for scene in all_scenes():
                if scene.id.startswith(prefix):
                    await shoot_scene(browsers, database_url, scene)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
