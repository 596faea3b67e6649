"""A club night's tournament, from making it to its podium."""

import re

from playwright.async_api import expect

from tests.browser.classes.people import make_moves, press, projector, teacher_of
from tests.browser.pages.touring import Tour, shows
from tests.i18n.test_club import SCHOOL

PLAYERS = ["Ben", "Cam", "Dee", "Eve", "Flo"]


async def until_all_have_had_a_turn(host, tables):
    while not all(table["rounds"] for table in await host.tables()):
        await make_moves(tables, laps=2)


async def a_club_night(browsers, server):
    async for name, page in _walk(browsers, server):
        assert not re.search(SCHOOL["en"], await page.locator("body").inner_text(), re.IGNORECASE)
        yield name, page


async def _walk(browsers, server):
    desk = await browsers.open(server, "/club")
    await desk.get_by_label("Rounds", exact=True).select_option("0")
    yield "new", await shows(desk, ".estimate")
    await press(desk, "Make the tournament")
    await desk.get_by_role("link", name="Open the event").click()
    host = await teacher_of(desk, server)
    await host.send("set_settings", settings={"window_seconds": None, "turn_seconds": None})
    phone = await browsers.open(server, f"/c/{host.code}")
    await phone.get_by_label("Name", exact=True).fill("Ann")
    yield "join", phone
    await press(phone, "Join")
    await shows(phone, ".team", "Ann")
    place = await phone.evaluate(f"JSON.parse(localStorage['tenfold.class.{host.code}'])")
    players = [await host.pupil(name=name) for name in PLAYERS]
    players.append(players[0].at(token=place["token"]))
    # Or the phone would leave for its table, at a moment of its own.
    await phone.goto("about:blank")
    screen = await projector(browsers, host)

    await press(desk, "Start round 1")
    await shows(desk, ".table-card")
    await until_all_have_had_a_turn(host, [await each.table() for each in players])
    await host.send("finish")
    yield "projector-standings", await shows(screen, ".over .ranking")
    await press(desk, "Results", "Start the final")
    await shows(desk, ".standings")
    yield "final", await shows(desk, "dialog")
    await press(desk, "They play on for the lower places")
    await shows(screen, ".tables", "Final")
    await until_all_have_had_a_turn(host, [await each.table() for each in players])
    await host.send("finish")
    yield "projector-podium", await shows(screen, ".podium li")
    yield "results", await shows(desk, ".podium li")
    await phone.goto(f"/c/{host.code}")
    await expect(phone.locator(".standings .own")).to_contain_text("Ann")
    yield "podium", await shows(phone, ".podium li")


TOUR = Tour("class-club-", a_club_night, ("/club",))
