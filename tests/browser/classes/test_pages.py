import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from app.i18n.catalogue import ENGLISH
from app.i18n.languages import CATALOGUES
from games import GAMES
from tests.browser.checks import fit_problems
from tests.browser.chromium import LAPTOP, PHONE, resize
from tests.browser.classes.people import browser_of, press
from tests.browser.classes.tour import LONGEST_MESSAGE
from tests.browser.scenes import scene_called
from tests.support.classes import lesson
from tests.support.entries import replace_parts
from tests.support.servers import LocalServer

SOURCE = Path(__file__).parents[3] / "static" / "src"


@pytest.mark.parametrize("language", CATALOGUES)
@pytest.mark.parametrize("game", GAMES)
async def test_a_classs_fullest_table_still_fits_and_loads_under_200_kb(
    game, language, browsers, first_visits, database_url
):
    browsers.options["locale"] = language
    scene = scene_called(f"{game}-fullest")
    async with LocalServer(database_url, scene.games(), away_seconds=3600) as server:
        size, options = scene.seats, scene.options
        teacher, pupils = await lesson(server, size, game=game, table_size=size, options=options)
        await teacher.send("show_message", text=LONGEST_MESSAGE)
        first = [pupil for pupil in pupils if (await pupil.table()).seat == 0]
        page = await browser_of(browsers, *first, at_table=True)
        await expect(page.locator(".message")).to_be_visible()
        for screen in LAPTOP, PHONE:
            await resize(page, screen)
            assert await fit_problems(page) == [], screen
        loaded = await page.evaluate(
            "performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0)"
        )
        assert 50_000 < loaded < 200_000


async def test_a_room_that_cannot_be_read_is_ended_from_its_page_by_its_host(browsers, server):
    clients = await server.table()
    await replace_parts(server, game_state=b"rubbish")
    await server.restart()
    host, guest = [
        await browsers.open(
            server,
            f"/r/{client.code}",
            stored={
                f"room.{client.code}": {
                    "code": client.code,
                    "game": "exodus",
                    "token": client.token,
                }
            },
        )
        for client in clients
    ]
    await expect(guest.get_by_role("alert")).to_contain_text("Something went wrong in this room")
    await press(guest, "End this game")
    await expect(guest.locator(".problem")).to_have_text("Only the host can do that.")
    await press(host, "End this game")
    for page in host, guest:
        await expect(page.get_by_role("status")).to_have_text(ENGLISH.say("ending.broken"))


async def test_the_privacy_page_gives_this_servers_own_figures(serve):
    page = (await (await serve(keep_days=9)).http.get("/privacy")).text
    assert page.count("<strong>9 days</strong>") == 3


def test_every_message_that_the_class_pages_name_is_in_the_catalogue():
    source = "".join(
        path.read_text("utf-8")
        for path in SOURCE.rglob("*.ts*")
        if "games" not in path.relative_to(SOURCE).parts
    )
    named = re.findall(r'"((?:class|teach|desk|card|pupil|projector|check)\.[\w.]+\w)"', source)
    assert len(named) > 150
    assert [key for key in named if key not in ENGLISH] == []
