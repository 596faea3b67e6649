"""A few turns of people who are never online together."""

import pytest
from playwright.async_api import expect

from tests.browser.chromium import SMALL_PHONE
from tests.browser.classes.people import button, press
from tests.browser.playing import caught_up, play_until, touch
from tests.browser.ten.clicks import click_once
from tests.support.by_turns import DAY, take_turn
from tests.support.waiting import eventually

# The steps of a short recap take 900 ms. Here they wait until `hurry`, and then take none.
HOLD_RECAP = """{
  const later = setTimeout, isStep = (ms) => Math.round(ms) === 900;
  let go;
  const going = new Promise((resolve) => (go = resolve));
  window.hurry = go;
  window.setTimeout = (act, ms) => (isStep(ms) ? later(() => going.then(act)) : later(act, ms));
}"""
HIDE = """window.isHidden = true;
  Object.defineProperty(document, "hidden", { get: () => window.isHidden })"""
SHOW = "window.isHidden = false; document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
async def server(serve):
    return await serve(away_seconds=3600)


async def comes_back(browsers, player, script, **options):
    """On a device that has never shown the game."""
    page = await browsers.open(player.site, "/healthz", remembering=player, **options)
    await page.add_init_script(script)
    await page.goto(f"/r/{player.code}")
    return page


async def test_people_take_their_turns_and_close_the_page(browsers, server, calendar):
    ann = await server.create(game="ten", settings={"pace": "instant"})
    ben = await server.join(ann.code)
    await ann.send("set_first", member=ann.member)
    page = await browsers.seat(ann, size=SMALL_PHONE)
    await press(page, "By turns")
    await page.get_by_label("Time for a turn").select_option(label="1 day")
    await expect(page.locator(".turn-length")).to_contain_text("With 2 players")
    await ann.until(lambda update: update["room"]["settings"]["turn_seconds"] == DAY)
    await ann.send("start")
    await ben.send("set_proxy_bid", most=0)
    await play_until(page, click_once, done="dialog[open]")
    await touch(button(page, "Bid for me up to 5"))
    await expect(page.locator(".prompt")).to_contain_text("Bidding for me: 5")
    await expect(page.locator(".prompt")).to_contain_text("You can close this page")
    await expect(page.get_by_role("timer")).to_have_text("1 day", use_inner_text=True)
    await page.context.close()

    page = await comes_back(browsers, ben, HOLD_RECAP, reduced_motion="no-preference")
    recap, log, fetched = page.locator(".prompt.recap"), page.locator(".side .log"), []
    await expect(recap).to_be_visible()
    await expect(log).not_to_contain_text("drew")
    await press(page, "Skip")
    await expect(page.locator(".prompt.yours")).to_be_visible()
    await expect(log).to_contain_text("drew")
    await press(page, "Watch again")
    await expect(recap).to_be_visible()
    # A move that comes meanwhile, here from another device, is not shown before its time.
    await ben.act("draw")
    await caught_up(page, await ben.look())
    await expect(log).not_to_contain_text("drew")
    await page.evaluate("hurry()")
    await expect(page.locator(".prompt.yours")).to_be_visible()
    await page.context.close()
    (room,) = server.service.rooms.live.values()
    await eventually(lambda: not (room.subscribers.sockets or room.subscribers.polls))

    for _ in range(3):
        await take_turn(ben)
        await calendar.runs(1.1 * DAY, server)
    page = await comes_back(browsers, ann, HIDE)
    await expect(page.locator(".prompt")).to_contain_text("A bot is playing for you")
    await page.evaluate(SHOW)
    await expect(page.locator(".recap-list")).to_contain_text("ran out of time")
    await press(page, "Close")
    await expect(page.locator(".welcome")).to_contain_text("it is yours again")
    assert (await ann.room())["seats"][0]["bot"] is None
    await caught_up(page, await ann.look())
    page.on("request", lambda request: fetched.append(request.url))
    await page.add_init_script("window.isHidden = false")
    await page.reload()
    await expect(page.locator(".prompt")).to_contain_text("You can close this page")
    assert not [url for url in fetched if "recap" in url]
