import json

from playwright.async_api import expect

from tests.browser.checks import access_problems
from tests.browser.classes.people import dashboard
from tests.browser.keyboard import press
from tests.support.admin import TOKEN
from tests.support.classes import new_class

MARKUP = "<b>Ada</b> Lovelace"


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def enter(page, label, text):
    await page.get_by_label(label, exact=True).fill(text)
    await page.keyboard.press("Enter")


async def confirm(page, action, subject):
    for each in button(page, f"{action}: {subject}").first, button(page.locator("dialog"), action):
        await expect(each).to_be_visible()
        await press(each)


async def test_an_admin_does_each_job_from_the_page(serve, browsers):
    server = await serve(admin_token=TOKEN, away_seconds=600)
    ann, _ = await server.table()
    teacher = await new_class(server, title="Year 5")
    namesake = await new_class(server, title="Year 6")
    for each in teacher, namesake:
        await each.enrol(MARKUP)
    desk = await dashboard(browsers, teacher)
    page = await browsers.open(server, "/admin")
    await enter(page, "Admin token", "a wrong guess")
    await expect(page.get_by_role("alert")).to_contain_text("not this server's")
    await enter(page, "Admin token", TOKEN)
    await expect(page.get_by_text("Rate limits are off")).to_be_visible()
    await page.reload()

    await confirm(page, "End", ann.code)
    await expect(page.get_by_role("region", name="Live rooms")).to_contain_text("Finished")
    # Its button has gone, and the keyboard's place has not.
    await expect(page.locator("li:focus-within")).to_contain_text(ann.code)
    await expect(page.locator(":focus")).to_have_css("box-shadow", "none")
    await enter(page, "Code, or id from the log", f"{server.url}/r/{ann.code}#seat=secret")
    await enter(page, "Real name or nickname", "LOVELACE")
    async with page.expect_download() as downloading:
        await button(page, f"Export: {MARKUP}").first.click()
    assert json.loads((await (await downloading.value).path()).read_text())["real_name"] == MARKUP

    pupils = page.get_by_role("region", name="Find a pupil")
    for each in namesake, teacher:
        (pupil,) = (await each.look())["pupils"]
        await press(button(pupils.locator("li").filter(has_text=each.code), f"Erase: {MARKUP}"))
        for fact in pupil["name"], each.code, (await each.look())["title"]:
            await expect(page.get_by_role("dialog")).to_contain_text(fact)
        await press(button(page.get_by_role("dialog"), "Erase"))
        await expect(pupils.locator("li").filter(has_text=each.code)).to_have_count(0)
        await expect(pupils.and_(page.locator(":focus-within"))).to_be_visible()
        assert (await each.look())["pupils"] == []
    await expect(page.get_by_text("No pupil has that name.")).to_be_visible()
    table = await browsers.seat(ann)
    await confirm(page, "Delete", ann.code)
    await expect(table.get_by_role("alert")).to_contain_text("This room has been deleted")
    await expect(table.get_by_role("link", name="Go to the room")).to_have_count(0)
    await expect(page.get_by_text("has been deleted")).to_be_visible()
    await confirm(page, "New teacher key", teacher.code)
    key = await page.get_by_role("textbox", name="The teacher's new key").input_value()
    assert (await teacher.at(token=key).look())["pupils"] == []
    await expect(desk.get_by_text("admin has replaced this teacher key")).to_be_visible()
    await desk.goto("/teach")
    await expect(desk.get_by_text("admin has replaced this teacher key")).to_be_visible()
    await desk.get_by_label("Your teacher key").fill(key)
    await desk.keyboard.press("Enter")
    await expect(desk.locator(".own-classes")).to_contain_text("Year 5")
    await button(page, "Close").click()
    await button(page, "Sign out").click()
    await page.reload()
    await expect(page.get_by_label("Admin token")).to_be_visible()
    assert page.url.endswith("/admin")


async def test_the_home_page_asks_for_the_passphrase_once(serve, browsers):
    server = await serve(passphrase="open sesame", public_url="http://localhost")
    page = await browsers.open(server)
    await page.locator("#friends-exodus").click()
    await enter(page, "Your name", "Ann")
    await enter(page, "The server's passphrase", "open barley")
    await expect(page.get_by_role("alert")).to_contain_text("not right")
    await expect(page.locator("dialog[open]")).to_have_count(1)
    assert await access_problems(page) == []
    await page.keyboard.press("Escape")
    await expect(page.get_by_label("Your name")).to_be_focused()
    await button(page.get_by_role("dialog", name="Exodus"), "Close").click()
    await page.locator("#friends-exodus").click()
    await enter(page, "Your name", "Ann")
    await enter(page, "The server's passphrase", "open sesame")
    await expect(page.get_by_text("This link works on this computer only.")).to_be_visible()
    await page.goto("/")
    await page.locator("#bots-exodus").click()
    await expect(page.locator(".room")).to_be_visible()
