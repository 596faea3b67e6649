"""The end of a lesson, from the dashboard and a clicker to the projector."""

from playwright.async_api import expect

from tests.browser.classes.people import dashboard, press, projector
from tests.support.classes import lesson
from tests.support.replays import make_moves


async def test_the_projector_goes_from_highlights_to_slides_and_a_replay(serve_sqlite, browsers):
    server = await serve_sqlite(away_seconds=3600)
    teacher, pupils = await lesson(server, 2, game="ten", settings={"turn_seconds": None})
    await make_moves([await pupil.table() for pupil in pupils], 40)
    screen = await projector(browsers, teacher)
    await expect(screen.locator(".highlights li").first).to_contain_text("at table 1")
    await teacher.send("finish")
    await expect(screen.locator(".leaders + .opening")).to_contain_text("We risked a bust in")
    await expect(screen.locator("[data-slide]")).to_have_count(0)
    for slide in "odds", "risks":
        await screen.keyboard.press("PageDown")
        await expect(screen.locator(".slide:only-child")).to_have_attribute("data-slide", slide)
        if slide == "odds":
            await expect(screen.locator(".slide .columns > li")).to_have_count(6)
    assert (await teacher.look())["debrief"] is None

    desk = await dashboard(browsers, teacher)
    await press(desk, "Debrief")
    await desk.locator(".slides li").first.get_by_role("button").click()
    await expect(screen.locator(".slide")).to_have_attribute("data-slide", "odds")
    await desk.locator(".replays").get_by_role("button").click()
    await desk.locator(".remote").get_by_role("slider").fill("20")
    await desk.locator(".remote").get_by_role("button", name="Step forward").click()
    await expect(screen.locator(".tv-corner")).to_contain_text("step 21 of 41")
    await teacher.send("rename", pupil=await pupils[0].own_id(), name="Renamed")
    await expect(screen.locator(".tv-scores")).to_contain_text("Renamed")
    await screen.keyboard.press("ArrowLeft")
    await expect(screen.locator(".tv-corner")).to_contain_text("step 20 of 41")
