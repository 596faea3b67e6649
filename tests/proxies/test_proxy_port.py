"""As in Compose: Docker gives the host's nginx, and some strangers, its gateway's address."""

import asyncio
from dataclasses import replace

import httpx

from app.base import limits
from app.base.settings import Settings
from app.server.running import Server, listen
from app.server.service import Service
from app.storage.migrate import migrate
from tests.proxies.nginx import SUB_PATH, running_nginx
from tests.support.waiting import eventually

GATEWAY = "127.0.0.9"


async def may_make_room(site, sender, claiming):
    transport = httpx.AsyncHTTPTransport(local_address=sender)
    async with httpx.AsyncClient(transport=transport, trust_env=False) as client:
        body, headers = {"game": "exodus", "name": "Ann"}, {"X-Forwarded-For": claiming}
        answer = await client.post(f"{site}/api/v1/rooms", json=body, headers=headers)
        return {201: True, 429: False}[answer.status_code]


async def test_each_visitor_has_a_limit_of_their_own_and_cannot_claim_another(
    sqlite_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "NEW_ROOMS", replace(limits.NEW_ROOMS, burst=1, per_minute=1))
    settings = Settings(database_url=sqlite_url, public_url=f"http://games.example{SUB_PATH}")
    await migrate(settings)
    listeners = [listen("127.0.0.1", 0) for _ in range(2)]
    port, proxy_port = (each.getsockname()[1] for each in listeners)
    server = Server(Service(settings), proxy_port)
    serving = asyncio.create_task(server.serve(listeners))
    try:
        await eventually(lambda: server.started)
        with running_nginx(tmp_path, proxy_port, sending_from=GATEWAY) as ports:
            nginx = f"http://127.0.0.1:{ports['plain']}{SUB_PATH}"
            direct, for_proxy = (f"http://127.0.0.1:{each}" for each in (port, proxy_port))
            attempts = {
                (nginx, "127.0.0.21", "192.0.2.1"): True,
                (nginx, "127.0.0.22", "192.0.2.1"): True,
                (nginx, "127.0.0.22", "192.0.2.2"): False,
                # A proxy that adds to what the visitor sent.
                (for_proxy, GATEWAY, "192.0.2.3, 127.0.0.22"): False,
                (direct, GATEWAY, "192.0.2.4"): True,
                (direct, GATEWAY, "192.0.2.5"): False,
            }
            assert {each: await may_make_room(*each) for each in attempts} == attempts
    finally:
        server.should_exit = True
        await serving
