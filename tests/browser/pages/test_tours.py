"""Every page can be read, reached and touched, on the smallest screens too."""

from urllib.parse import urlsplit

import pytest
from fastapi.routing import iter_route_contexts
from starlette.routing import compile_path

from app.base.settings import Settings
from app.server.application import create_app
from app.server.service import Service
from games import GAMES
from tests.browser.checks import access_problems, reach_problems
from tests.browser.chromium import LAPTOP, SMALL_PHONE, TABLET, ZOOMED, resize
from tests.browser.classes.tour import TOURS as CLASS_TOURS
from tests.browser.pages.tours import TOURS as PAGE_TOURS
from tests.support.admin import TOKEN

TOURS = [*PAGE_TOURS, *CLASS_TOURS]
NOT_PAGES = ("/api/v1/", "/static/", "/healthz", "/readyz", "/metrics", "/service-worker.js")
# These show all at once on a laptop. Lists and prose may run on.
AT_A_GLANCE = (
    *(f"class-{name}" for name in ("projector", "join", "named", "team")),
    *(f"class-{name}" for name in ("lobby", "arranging", "playing")),
    *(f"{game}-lobby" for game in GAMES),
    "class-ask-projector",
    "class-club-projector",
    "page-join",
)
_SCROLLING = """() => [document.documentElement, ...document.querySelectorAll(".lobby > *")]
  .filter((each) => each.scrollHeight > each.clientHeight)
  .map((each) => `it scrolls: ${each.className}`)"""


async def size_problems(page, at_a_glance):
    problems = []
    for size in TABLET, ZOOMED, SMALL_PHONE:
        await resize(page, size)
        problems += [(size, problem) for problem in await reach_problems(page)]
    await resize(page, LAPTOP)
    if await page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        problems.append("it scrolls sideways")
    return problems + (await page.evaluate(_SCROLLING) if at_a_glance else [])


@pytest.mark.parametrize(
    "tour", TOURS, ids=lambda tour: getattr(tour.walk, "__name__", tour.prefix)
)
async def test_every_page_fits_and_is_accessible(tour, browsers, database_url):
    found, paths = {}, set()
    async for name, page in tour.stops(browsers, database_url):
        found[name] = await size_problems(page, name.startswith(AT_A_GLANCE))
        if tour.routes:
            found[name] += await access_problems(page)
            paths.add(urlsplit(page.url).path)
    assert {name: problems for name, problems in found.items() if problems} == {}
    for route in tour.routes:
        assert any(map(compile_path(route)[0].match, paths)), route


def test_axe_visits_every_page_of_the_app(database_url):
    app = create_app(Service(Settings(database_url=database_url, admin_token=TOKEN), GAMES))
    paths = {
        route.path for route in iter_route_contexts(app.routes) if "GET" in (route.methods or ())
    }
    pages = {path for path in paths if not path.startswith(NOT_PAGES) and not path.endswith(".svg")}
    assert pages == {route for tour in TOURS for route in tour.routes}
