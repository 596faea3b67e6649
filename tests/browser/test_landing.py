"""What a screen reader is given when one screen takes the place of another."""

import pytest
from playwright.async_api import expect

from tests.browser.classes.people import browser_of
from tests.support.classes import new_class
from tests.support.teaching import move_steadily

# The words that join a live region which was already on the page.
LISTENING = """
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (target.closest("[role=status]") && !target.ariaHidden) heard.push(target.textContent);
    }
  }).observe(document, { subtree: true, attributeFilter: ["aria-hidden"] });
"""


@pytest.fixture
async def server(serve):
    return await serve(away_seconds=3600)


async def hears(page, words):
    await page.wait_for_function("(w) => heard.some((each) => each.includes(w))", arg=words)


async def join_by_keyboard(browsers, host, **options):
    page = await browsers.open(host.site, f"/r/{host.code}", **options)
    await page.evaluate(f"() => {{ {LISTENING} }}")
    await page.get_by_label("Your name").fill("Zoe")
    await page.keyboard.press("Enter")
    return page


async def test_a_newcomer_hears_of_the_lobby_its_arrivals_and_the_start(browsers, server):
    host = await server.create()
    page = await join_by_keyboard(browsers, host, stored={"text_mode": True})
    await expect(page.locator(".top-bar h1")).to_be_focused()
    await hears(page, "to start the game")
    await server.join(host.code, "Cy", watch=True)
    await expect(page.get_by_role("log")).to_contain_text("Cy\u2069 came in.")

    await host.send("start")
    await expect(page.get_by_role("heading", name="Your move")).to_be_focused()
    await hears(page, await page.locator(".prompt > p").text_content())


async def test_the_focus_goes_on_from_the_title_to_what_can_be_played(browsers, server):
    host = await server.create(settings={"window_seconds": None})
    page = await join_by_keyboard(browsers, host)
    await expect(page.locator(".top-bar h1")).to_be_focused()
    await host.send("start")
    while (await host.look())["waiting"] == [0]:
        await move_steadily(host)
    await expect(page.locator(".table :focus")).to_have_count(1)


async def test_a_table_that_is_loaded_says_its_prompt_and_is_read_from_its_top(browsers, server):
    page = await browsers.seat((await server.table())[0])
    await page.add_init_script(LISTENING)
    await page.reload()
    await hears(page, "Draw from the deck")
    await page.keyboard.press("Tab")
    await expect(page.get_by_role("button", name="Text mode")).to_be_focused()


async def test_a_pupil_hears_what_they_are_waiting_for(browsers, server):
    (pupil,) = await (await new_class(server)).pupils(1)
    page = await browser_of(browsers, pupil)
    await page.add_init_script(LISTENING)
    await page.reload()
    await expect(page.get_by_role("heading", level=1)).to_be_focused()
    await hears(page, await page.locator(".situation p").text_content())


async def test_an_admin_who_signs_in_and_out_lands_on_the_title(browsers, serve):
    token = "a-token-that-is-long-enough-for-an-admin"
    page = await browsers.open(await serve(admin_token=token), "/admin")
    await page.get_by_label("Admin token").fill(token)
    await page.keyboard.press("Enter")
    await expect(page.locator(".desk h1")).to_be_focused()
    await page.get_by_role("button", name="Sign out").press("Enter")
    await expect(page.locator(".notice :focus")).to_have_count(1)
