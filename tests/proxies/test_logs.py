"""With the node down, every request fails, and that is when proxies log the most."""

import ssl
from contextlib import suppress

import httpx

from tests.proxies.caddy import root_certificate, running_caddy, running_dns
from tests.proxies.nginx import SUB_PATH, running_nginx
from tests.support.ports import free_port
from tests.support.waiting import eventually

CODE, INVITE, VISITOR = "KQX7PZ", "s3cr3t-invitation", "127.0.0.77"
PAGE = f"/r/{CODE}?invite={INVITE}"
HEADERS = {"Referer": f"https://games.example.org{PAGE}"}


def visitor(**options):
    transport = httpx.AsyncHTTPTransport(local_address=VISITOR, **options)
    return httpx.AsyncClient(transport=transport, headers=HEADERS, trust_env=False)


def leaked(log):
    return [secret for secret in (CODE, INVITE, VISITOR) if secret in log]


async def test_nginx_logs_failures_without_code_invitation_or_address(tmp_path):
    with running_nginx(tmp_path, free_port()) as ports:
        site = f"http://127.0.0.1:{ports['plain']}"
        async with visitor() as client:
            too_long = {"Cookie": "x" * 20_000}
            answers = [
                await client.get(f"{site}{SUB_PATH}{PAGE}"),
                await client.post(f"{site}{SUB_PATH}{PAGE}", content=bytes(2**21 + 1)),
                await client.get(f"{site}{SUB_PATH}{PAGE}", headers=too_long),
                await client.get(f"{site}{PAGE}"),
            ]
    assert [answer.status_code for answer in answers] == [502, 413, 400, 404]
    assert " 502 node=127.0.0.1:" in (tmp_path / "tenfold.log").read_text()
    assert leaked("".join(file.read_text() for file in tmp_path.glob("*.log"))) == []


async def test_caddy_logs_failures_without_code_invitation_or_address(tmp_path):
    with running_dns() as dns:
        dns.addresses = ["127.0.0.1"]
        with running_caddy(tmp_path, dns.port, free_port(), retrying=False) as caddy:
            await eventually(root_certificate(tmp_path).exists)
            tls = ssl.create_default_context(cafile=root_certificate(tmp_path))

            async def is_refused():
                with suppress(httpx.TransportError):
                    answer = await client.get(f"https://localhost:{caddy.port}{PAGE}")
                    return answer.status_code == 502

            async with visitor(verify=tls) as client:
                await eventually(is_refused)
            await eventually(lambda: '"status":502' in caddy.log)
            assert leaked(caddy.log) == []
