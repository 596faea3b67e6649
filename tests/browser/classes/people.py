"""The browsers of a lesson, and what is done in them again and again."""

import re
from random import Random

from playwright.async_api import expect

from tests.support.classes import Teacher
from tests.support.clients import eager_action

_UNITS = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"]
_TEENS = ["Ten", "Eleven", "Twelve", "Thirteen", "Fourteen", "Fifteen", "Sixteen", "Seventeen"]
_NUMBERS = [*_UNITS, *_TEENS, "Eighteen", "Nineteen", "Twenty", *(f"Twenty-{n}" for n in _UNITS)]
CLASS_LIST = [f"Pupil {number}" for number in [*_NUMBERS, "Thirty", "Thirty-One"]]
BLOCK_STORAGE = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
)


def button(page, name):
    """In the topmost dialog, if one is open."""
    reachable = page.locator("dialog[open], body").last
    return reachable.get_by_role("button", name=name, exact=isinstance(name, str) or None)


async def press(page, *names):
    for name in names:
        await button(page, name).click()


async def confirm(page, name):
    await press(page, name)
    await expect(button(page, "Yes, do it")).to_be_visible()
    await expect(page.locator("dialog[open]")).to_have_count(1)
    await press(page, "Yes, do it")


async def print_with(page, name):
    """Returns what would be printed. The browser's own dialog is kept shut."""
    await page.evaluate("() => { print = () => (document.querySelector('.paper').id = 'printed') }")
    await press(page, name)
    await page.locator("#printed").wait_for(state="attached")
    return page.locator("#printed")


async def open_pupil(desk, name):
    await press(desk, re.compile(r"^Pupils \("))
    await desk.locator(".pupils button").filter(has=desk.get_by_text(name, exact=True)).click()


async def dashboard(browsers, teacher, **options):
    path, stored = f"/c/{teacher.code}/teach", {"teacher": teacher.token}
    page = await browsers.open(teacher.site, path, stored=stored, **options)
    await expect(page.locator(".desk")).to_be_visible()
    return page


async def projector(browsers, teacher):
    token = (await teacher.projector()).token
    page = await browsers.open(teacher.site, f"/c/{teacher.code}/projector#token={token}")
    await expect(page.locator(".screen")).to_be_visible()
    return page


async def browser_of(browsers, pupil, at_table=False):
    """A browser that has this scripted pupil's place."""
    room = (await pupil.look())["room"] if at_table else None
    place = {"code": pupil.code, "token": pupil.token, "earlierCodes": [], "keptAt": 0}
    stored = {f"class.{pupil.code}": place | {"rooms": {room: 0} if room else {}}}
    path = f"/r/{room}" if room else f"/c/{pupil.code}"
    page = await browsers.open(pupil.site, path, stored=stored)
    await expect(page.locator(".table-number" if room else ".team")).to_be_visible()
    return page


async def join(page):
    """Returns the name that the pupil was given."""
    await press(page, "Join the class")
    return await page.locator(".team bdi").inner_text()


async def teacher_of(page, server):
    """A scripted client with the key and class of an open dashboard."""
    await expect(page.locator(".desk")).to_be_visible()
    key = await page.evaluate("JSON.parse(localStorage['tenfold.teacher'])")
    return Teacher(server, {"code": page.url.split("/")[-2], "token": key})


async def make_moves(tables, laps):
    rng = Random(0)
    for _ in range(laps):
        for table in tables:
            update = await table.look()
            if table.seat in update["waiting"]:
                prompt = update["prompt"]
                await table.send("act", prompt=prompt["id"], action=eager_action(prompt, rng))
