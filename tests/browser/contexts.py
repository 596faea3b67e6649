"""Where a test's pages come from: new browser contexts, or emptied ones from earlier tests.

In a used context a page opens with a third less work, since its process is running and its
scripts are fetched and compiled. The page itself is always new, and finds nothing stored.
"""

import socket
from dataclasses import dataclass

from playwright.async_api import Page

from tests.support.ports import free_port

MOST_IDLE = 6
# Whatever else a test asks of a context, such as a clock, a route or a permission, would last.
_HARMLESS = {"newPage", "newCDPSession", "updateSubscription", "__waitInfo__"}
# Over plain HTTP there are no service workers, and no other stores but cookies.
_EMPTY_STORES = """async () => {
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
  }
}"""
_NO_WEIGHING = """for (const size of ["transferSize", "encodedBodySize", "decodedBodySize"]) {
  Object.defineProperty(PerformanceResourceTiming.prototype, size, {
    get() { throw new Error("A cache may be full. Use the fixture `first_visits`.") },
  });
}"""


class NewContexts:
    def __init__(self, browser):
        self._browser = browser

    async def new_page(self, options):
        return await (await self._browser.new_context(**options)).new_page()

    async def release(self, context):
        await context.close()


@dataclass
class _Kept:
    options: dict
    """All but the size, which a page can change."""
    keeper: Page | None = None
    """An empty page of the origin. It keeps the process alive, and can reach the stores."""


class ReusedContexts(NewContexts):
    """A browser's caches go by the origin, so it keeps only contexts for `host` at `usual_port`."""

    def __init__(self, browser, host):
        super().__init__(browser)
        self._host, self._port = host, free_port()
        self._kept, self._idle, self._altered = {}, [], set()
        _before_each_call(browser, self._note)

    def usual_port(self):
        try:
            socket.create_server(("127.0.0.1", self._port)).close()
        except OSError:
            self._port = free_port()
        return self._port

    async def new_page(self, options):
        wanted = options | {"viewport": None}
        for context in reversed(self._idle):
            if self._kept[context].options == wanted:
                self._idle.remove(context)
                return await self._page_in_emptied(context, options["viewport"])
        context = await self._browser.new_context(**options)
        await context.add_init_script(_NO_WEIGHING)
        if options["base_url"] == f"http://{self._host}:{self._port}":
            self._kept[context] = _Kept(wanted)
        self._altered.discard(_id_of(context))
        return await context.new_page()

    async def _page_in_emptied(self, context, viewport):
        page = await context.new_page()
        if page.viewport_size != viewport:
            await page.set_viewport_size(viewport)
        await self._kept[context].keeper.evaluate(_EMPTY_STORES)
        await context.clear_cookies()
        self._altered.discard(_id_of(context))
        return page

    async def release(self, context):
        kept = self._kept.get(context)
        if not kept or _id_of(context) in self._altered:
            return await self._close(context)
        kept.keeper = kept.keeper or await _empty_page(context)
        for page in context.pages:
            if page is not kept.keeper:
                await page.close()
        self._idle.append(context)
        if len(self._idle) > MOST_IDLE:
            await self._close(self._idle.pop(0))

    async def _close(self, context):
        self._kept.pop(context, None)
        await context.close()

    def _note(self, receiver, method):
        if method not in _HARMLESS:
            self._altered.add(receiver)


async def _empty_page(context):
    page = await context.new_page()
    # By now the server may have stopped.
    await page.route("**/empty", lambda route: route.fulfill(content_type="text/html"))
    await page.goto("/empty")
    await page.unroute_all()
    return page


# Playwright has no public way to tell what has been asked of a context.
def _id_of(context):
    return context._impl_obj._guid


def _before_each_call(browser, listener):
    connection = browser._impl_obj._connection
    send = connection.send_message_to_server

    def telling(receiver, method, *rest):
        listener(receiver._guid, method)
        return send(receiver, method, *rest)

    connection.send_message_to_server = telling
