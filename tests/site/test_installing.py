"""What a browser needs in order to put the site on a home screen."""

import re
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image

from tests.support.classes import new_class

pytestmark = pytest.mark.in_memory

SITE = "https://games.example.org/play/"


async def manifest_link(server, page):
    found = re.search(r'rel="manifest" href="(.+?)"', (await server.http.get(page)).text)
    return found and urljoin(page, found[1])


async def test_the_manifest_and_the_worker_cover_the_site_under_a_sub_path(serve):
    server = await serve(public_url=SITE)
    link = await manifest_link(server, SITE)
    assert link == await manifest_link(server, f"{SITE}r/{(await server.create()).code}")
    manifest = (await server.http.get(link)).json()
    assert {urljoin(link, manifest[name]) for name in ("start_url", "scope")} == {SITE}
    for icon, size in zip(manifest["icons"], (192, 512), strict=True):
        picture = Image.open(BytesIO((await server.http.get(urljoin(link, icon["src"]))).content))
        assert (picture.size, icon["sizes"]) == ((size, size), f"{size}x{size}")
    worker = await server.http.get(f"{SITE}service-worker.js")
    assert (worker.status_code, worker.headers["cache-control"]) == (200, "no-cache")
    assert await manifest_link(server, "http://192.168.1.20/play/") is None
    assert await manifest_link(server, f"{SITE}c/{(await new_class(server)).code}") is None
