"""A context that is used again brings nothing with it from an earlier test."""

import pytest
from playwright.async_api import Error

LEAVE_THINGS = """async () => {
  localStorage.left = sessionStorage.left = name = document.cookie = "left=1";
  await new Promise((done) => (indexedDB.open("left").onsuccess = done));
  addEventListener("pagehide", () => (localStorage.late = 1));
}"""
FOUND = """async () => [
  { ...localStorage }, { ...sessionStorage }, name, document.cookie, await indexedDB.databases(),
]"""


async def test_a_context_is_emptied_or_else_never_used_again(browsers, server):
    earlier = await browsers.open(server, "/healthz", stored={"earlier": 1})
    await earlier.evaluate(LEAVE_THINGS)
    await browsers.close()

    page = await browsers.open(server, "/healthz", size=(500, 400), stored={"own": 2})
    assert page.context is earlier.context
    assert await page.evaluate(FOUND) == [{"tenfold.own": "2"}, {}, "", "", []]
    assert await page.evaluate("[innerWidth, innerHeight]") == [500, 400]
    await page.evaluate("console.error('Heard once')")
    assert browsers.errors == ["Heard once"]
    browsers.errors.clear()
    with pytest.raises(Error, match="first_visits"):
        await page.evaluate("performance.getEntries()[0].transferSize")

    await page.clock.install()
    await browsers.close()
    assert (await browsers.open(server, "/healthz")).context is not page.context
