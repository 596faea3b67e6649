"""Moments of each game that are checked for fit and access, and photographed."""

from collections.abc import Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from playwright.async_api import expect

from tests.browser.chromium import settle
from tests.support.servers import LocalServer
from tests.support.staging import played_until

LONG_NAME = "Wilhelmina Wolfeschlegel"


@dataclass(frozen=True, eq=False)
class Scene:
    game: str
    name: str
    seats: int
    position: Callable
    """True of the state that is wanted. The viewer is seat 0."""
    then: Callable[..., Awaitable] | None = None
    """What the viewer does on the page first."""
    options: dict | None = None
    level: str = "steady"
    crowded: bool = False
    """Gives a player the longest name."""
    finished: bool = False
    walked: bool = False
    """The walk through every prompt on small screens visits it too, as it does `fullest`."""
    from_seed: int = 0
    """Saves searching the games before it, for a position that is rare."""

    @cache  # noqa: B019
    def games(self):
        return played_until(
            self.game, self.seats, self.position, self.options, self.level, self.from_seed
        )

    @property
    def id(self):
        return f"{self.game}-{self.name}"


def touching(*selectors):
    async def touch(page):
        for selector in selectors:
            await page.locator(selector).first.click()

    return touch


def all_scenes():
    paths = sorted(Path(__file__).parent.glob("*/scenes.py"))
    modules = [import_module(f"tests.browser.{path.parent.name}.scenes") for path in paths]
    return [scene for module in modules for scene in module.SCENES]


def scene_called(name):
    (scene,) = (each for each in all_scenes() if each.id == name)
    return scene


@asynccontextmanager
async def on_stage(scene, database_url):
    """The viewer's client, at a table of people who do not move."""
    async with LocalServer(database_url, scene.games(), away_seconds=3600) as server:
        # Windows are timed, as they are by default, so that all their buttons are there.
        viewer, *others = await server.table(
            scene.seats, game=scene.game, options=scene.options, window_seconds=120
        )
        if scene.crowded:
            await others[0].send("rename", name=LONG_NAME)
        if scene.finished:
            await viewer.send("finish")
        yield viewer


async def show(scene, browsers, viewer, size):
    return await act_out(scene, await browsers.seat(viewer, size=size))


async def act_out(scene, page):
    await expect(page.locator(".prompt")).to_be_visible()
    if scene.then:
        await scene.then(page)
    await settle(page)
    return page


async def enlarge_cards(page):
    """As the Menu does, which would have to be opened over a scene's own dialog."""
    await page.evaluate("document.documentElement.classList.add('with-large-cards')")
    await settle(page)
