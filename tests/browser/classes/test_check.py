import asyncio

import pytest
from playwright.async_api import expect
from websockets.asyncio.client import connect

from app.base import limits
from app.site import check
from tests.support.proxy import Proxy
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    ("blocked", "verdict", "sockets"),
    [(False, "Yes", "Works"), (True, "will use long polling", "Blocked")],
)
async def test_the_check_says_whether_sockets_get_through(
    blocked, verdict, sockets, browsers, server, monkeypatch
):
    monkeypatch.setattr(check, "HOLD_SECONDS", 1)
    async with Proxy(server.port, block_websockets=blocked) as proxy:
        page = await browsers.open(proxy, "/check")
        await expect(page.locator(".verdict")).to_contain_text(verdict)
        report = await page.locator("textarea").input_value()
    for line in f"Websockets: {sockets}", "Long polling: Works", "Browser storage: Works", " ms":
        assert line in report


async def test_checks_are_limited_in_number_and_released_when_the_server_stops(server, monkeypatch):
    monkeypatch.setattr(limits, "HELD_CHECKS", 2)
    url = f"ws://127.0.0.1:{server.port}/api/v1/check/ws"
    held = asyncio.create_task(server.http.get("/api/v1/check?hold=true"))
    async with connect(url, proxy=None) as socket:
        assert await socket.recv() == "open"
        await eventually(lambda: len(check._held) == 2)
        assert (await server.http.get("/api/v1/check?hold=true")).status_code == 429
        async with connect(url, proxy=None) as another:
            assert await another.recv() == "busy"
        await server.restart()
    assert (await held).status_code == 503
    assert not check._held
