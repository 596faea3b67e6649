"""The system's Chromium, and pages that fail a test if they log an error."""

import json
import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.browser.contexts import NewContexts
from tests.support.waiting import PATIENCE_SECONDS

HOW_TO_INSTALL = (
    "Chromium is not installed. Debian: apt-get install chromium."
    " Elsewhere, install Chrome or Chromium and set CHROMIUM to its path."
)
# Not localhost, which browsers trust: on a LAN there is no clipboard API and no randomUUID.
HOST = "tenfold.test"
# Browsers trust this one as they do HTTPS.
TRUSTED_HOST = "tenfold.localhost"
LAPTOP, PHONE, MONITOR = (1366, 600), (390, 844), (1920, 1080)
# What phones' browsers really leave. The board may scroll, but not what can be played.
SHORT_PHONE, SMALL_PHONE, SIDEWAYS = (390, 720), (360, 640), (844, 340)
# Between the layouts: an upright tablet, and the laptop at 125% and 200% zoom.
TABLET, SLIGHTLY_ZOOMED, ZOOMED = (768, 950), (1093, 480), (683, 300)
SIZES = {
    "laptop": LAPTOP,
    "phone": PHONE,
    "monitor": MONITOR,
    "small": SMALL_PHONE,
    "sideways": SIDEWAYS,
    "zoomed": ZOOMED,
}
# What Chromium logs when a test cuts the network, or the server refuses a request.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")
# A page lives for seconds, so compiling its scripts well, or in more threads, never pays.
_THRIFTY = (
    "--js-flags=--no-turbofan --no-maglev --single-threaded --min-semi-space-size=32"
    # Nor does collecting its garbage early, or bit by bit.
    " --initial-old-space-size=128 --no-incremental-marking --no-memory-reducer"
    " --no-flush-bytecode",
    "--in-process-gpu",
    # The second keeps a page's frame and compositor from one address to the next.
    "--enable-features=NetworkServiceInProcess2,RenderDocument:level/crashed-frame",
    "--disable-site-isolation-trials",
    # So that all the pages of a context, one after another, have the same process.
    "--renderer-process-limit=1",
)
# With no memory for them, pixels are never filled in. Layout, clicks and axe need none.
_NO_PIXELS = "--force-gpu-mem-available-mb=0"
# Starting audio costs a page some 40 ms. A test of sound loads its page again, and then has it.
NO_AUDIO = "window.AudioContext = class { constructor() { throw new Error() } }"

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def find_chromium():
    # The shell is Chromium without its own window, and opens a page a quarter sooner.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = first, "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


async def settle(page):
    """Until the fonts and decoration are there, and what measures itself has been drawn again."""
    await page.evaluate("""async () => {
      await document.fonts.ready;
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      while (document.querySelector("[data-arriving] .room, .room [data-arriving]")) {
        await new Promise(requestAnimationFrame);
      }
    }""")


async def resize(page, size):
    await page.set_viewport_size({"width": size[0], "height": size[1]})
    await settle(page)


class Browsers:
    def __init__(self, browser):
        self.contexts, self._opened = NewContexts(browser), []
        self.errors = []
        self.options = {}
        """For every page that is opened from now on."""

    async def open(
        self, site, path="/", size=LAPTOP, remembering=None, stored=None, host=HOST, **options
    ):
        """A page in a browser of its own. `remembering` is a client whose place it takes."""
        origin = f"http://{host}:{site.port}"
        stored, options = dict(stored or {}), self.options | options
        if remembering:
            game = (await remembering.request("GET", "/summary"))["game"]
            place = {"code": remembering.code, "game": game, "token": remembering.token}
            stored = {"device": "own", f"room.{remembering.code}": place} | stored
        storage = {f"tenfold.{key}": json.dumps(value) for key, value in stored.items()}
        usual = {
            "base_url": origin,
            "viewport": {"width": size[0], "height": size[1]},
            "reduced_motion": "reduce",
            "has_touch": size in (PHONE, SMALL_PHONE),
        }
        page = await self.contexts.new_page(usual | options)
        self._opened.append(page.context)
        page.context.on("weberror", self._note_uncaught)
        page.context.on("console", self._note)
        # For this first visit only. Playwright's `storage_state` would open a page of its own.
        filling = f"localStorage.length || Object.assign(localStorage, {json.dumps(storage)})"
        async with await page.add_init_script(f"{filling}; {NO_AUDIO}"):
            await page.goto(path)
        return page

    async def seat(self, client, **options):
        """The room's page as this client sees it."""
        site = options.pop("through", client.site)
        page = await self.open(site, f"/r/{client.code}", remembering=client, **options)
        await expect(page.locator(".room")).to_be_visible()
        return page

    async def close(self):
        while self._opened:
            context = self._opened.pop()
            await self.contexts.release(context)
            context.remove_listener("weberror", self._note_uncaught)
            context.remove_listener("console", self._note)

    def _note_uncaught(self, error):
        self.errors.append(str(error.error))

    def _note(self, message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            self.errors.append(message.text)


@asynccontextmanager
async def running_chromium(path, thrifty=False, pixels=True):
    """A benchmark needs it as people have it. Tests have it `thrifty`."""
    flags = ["--no-proxy-server", "--disable-quic", "--disable-gpu"]
    flags += _THRIFTY if thrifty else ()
    flags += () if pixels else [_NO_PIXELS]
    async with async_playwright() as playwright:
        ours = f"MAP {HOST} 127.0.0.1, MAP {TRUSTED_HOST} 127.0.0.1"
        rules = f"--host-resolver-rules={ours}, MAP * ~NOTFOUND"
        browser = await playwright.chromium.launch(executable_path=path, args=[rules, *flags])
        yield browser
        await browser.close()
