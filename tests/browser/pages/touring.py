"""A tour walks through some pages, and stops at each state to have it checked or photographed."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

from playwright.async_api import expect

from app.classes.rules import seating
from app.rooms.rules import play
from tests.browser.classes.people import button, press
from tests.support.admin import TOKEN
from tests.support.replays import SEED
from tests.support.servers import LocalServer

PUBLIC_URL = "http://192.168.1.20:8000"


@dataclass(frozen=True)
class Tour:
    prefix: str
    """Of the names of its stops."""
    walk: Callable
    """Yields the rest of each stop's name, and its page."""
    routes: tuple[str, ...] = ()
    """Those of the app on which axe is run."""

    async def stops(self, browsers, database_url):
        settings = {"away_seconds": 3600, "admin_token": TOKEN, "bot_workers": 0}
        async with (
            LocalServer(database_url, public_url=PUBLIC_URL, **settings) as server,
            aclosing(self.walk(browsers, server)) as walk,
        ):
            with (
                patch.object(play, "new_seed", lambda: SEED),
                patch.object(seating, "Random", lambda: Random(0)),
            ):
                async for name, page in walk:
                    yield self.prefix + name, page
            await browsers.close()


async def dialogs(page, **openers):
    """A stop at each dialog, which is closed again."""
    for name, opener in openers.items():
        await button(page, opener).first.click()
        yield name.replace("_", "-"), await shows(page, "dialog")
        await press(page, "Close")


async def shows(page, selector, text=""):
    await expect(page.locator(selector).filter(has_text=text).first).to_be_visible()
    return page
