"""One lesson, from an empty page to the results of a second round."""

import asyncio
import csv
import re

from playwright.async_api import expect

from tests.browser.classes.people import (
    CLASS_LIST,
    button,
    confirm,
    make_moves,
    press,
    print_with,
    teacher_of,
)
from tests.browser.exodus.clicks import click_once
from tests.support.proxy import Proxy
from tests.support.waiting import eventually


async def all_show(pages, selector, text):
    await asyncio.gather(*(expect(page.locator(selector)).to_contain_text(text) for page in pages))


async def move_by_a_click(page, teacher, scripted):
    """All play until this browser has drawn. On the way it may have to pass on a Right."""
    room = page.url.rpartition("/")[2]
    others = [await pupil.table() for pupil in scripted if (await pupil.look())["room"] == room]
    watcher = teacher.in_room(room)
    seats = {seat["seat"] for seat in (await watcher.room())["seats"]}
    (own,) = seats - {other.seat for other in others}

    async def has_drawn():
        await make_moves(others, laps=1)
        if await page.locator('.room[aria-busy="false"] .prompt.yours').count():
            await click_once(page)
        events = (await watcher.look(after=0))["events"]
        return any(event["kind"] == "drew" and event["seat"] == own for event in events)

    await eventually(has_drawn)


async def test_a_class_of_31_plays_two_rounds(browsers, serve):
    server = await serve(away_seconds=3600)
    desk = await browsers.open(server)
    await desk.get_by_role("link", name="For teachers").click()
    await desk.get_by_label("Class name").fill("Period 3")
    await press(desk, "Make the class")
    await desk.get_by_role("link", name="Open the class").click()
    teacher = await teacher_of(desk, server)
    await expect(desk.locator("body")).not_to_contain_text(teacher.token)
    async with desk.context.expect_page() as opened:
        await desk.get_by_role("link", name="Open the projector").first.click()
    screen = await opened.value
    await expect(screen.locator(".code")).to_have_text(re.compile(r"\s?".join(teacher.code)))
    assert "#" not in screen.url

    await press(desk, "Pupils (0)", "Add a class list")
    await desk.locator("textarea").fill(CLASS_LIST[0])
    await press(desk, "Preview", "Add 1 pupil")
    await expect(desk.locator("dialog")).to_have_count(0)
    card = await (await print_with(desk, "Print the cards")).locator(".secret").text_content()

    async with Proxy(server.port, block_websockets=True) as proxy:
        by_card = await browsers.open(server, f"/c/{teacher.code}#card={card}")
        await expect(by_card.locator(".team")).to_be_visible()
        assert "#" not in by_card.url
        team = await browsers.open(server)
        await team.get_by_label("Have a code?").fill(teacher.code.lower())
        await press(
            team, "Join", "Join without a card", "Add a teammate", "My teammate has no card"
        )
        await expect(team.locator(".team li")).to_have_count(2)
        polling = await browsers.open(proxy, f"/c/{teacher.code}")
        await press(polling, "Join without a card")
        await expect(polling.locator(".team")).to_be_visible()
        pupils, scripted = [by_card, team, polling], await teacher.pupils(27)
        await expect(screen.locator(".names li")).to_have_count(31)

        # Each browser gets a table of scripted pupils, who move when they are told to.
        members = [device["member"] for device in (await teacher.look())["devices"]]
        await teacher.send("set_settings", settings={"window_seconds": None, "turn_seconds": None})
        await teacher.send("arrange")
        for number, member in enumerate(members[:3], start=1):
            table = (await teacher.look())["plan"][number - 1]["members"]
            other = next(each for each in table if each not in members[:3])
            await teacher.send("move", member=member, table=number, swap_with=other)
        await expect(desk.locator(".controls")).to_contain_text("31 pupils are here")
        await press(desk, "Start")
        for number, page in enumerate(pupils, start=1):
            await expect(page.locator(".table-number")).to_have_text(f"Table {number}")
            await expect(page.locator(".bell")).to_contain_text(re.compile(r"\d\d:\d\d"))
        await expect(desk.locator(".table-card[data-status=playing]")).to_have_count(8)
        await desk.get_by_label("Show real names").check()
        await expect(desk.locator(".table-card").first).to_contain_text("Pupil One")

        await server.restart()
        await move_by_a_click(polling, teacher, scripted)
        assert proxy.upgrades_refused
        await press(desk, "Pause")
        await all_show(pupils, ".prompt", "Paused by your teacher")
        await expect(screen.locator("h1")).to_contain_text("31 players")
        await press(desk, "Message")
        await desk.get_by_label("A message for every screen").fill("Who is closest to 700?")
        await press(desk, "Show")
        await all_show([*pupils, screen], ".message", "Who is closest to 700?")
        await press(desk, "Resume", "Last round")
        await expect(screen.locator("h1")).to_contain_text("Last round!")
        await confirm(desk, "End and score")
        await all_show(pupils, ".results", "Wait for your teacher")
        await expect(team.locator(".results")).not_to_contain_text("series")
        await expect(screen.locator(".ranking li").first).to_be_visible()
        for page in *pupils, screen:
            assert "Pupil One" not in await page.content()

        await press(desk, "Results")
        async with desk.expect_download() as download:
            await press(desk, "A row for each pupil (CSV)")
        sheet = (await (await download.value).path()).read_text("utf-8-sig")
        rows = list(csv.DictReader(sheet.splitlines()))
        assert [row["Games"] for row in rows] == ["1"] * 31
        assert "Pupil One" in [row["Name"] for row in rows]

        await press(desk, "Change the game")
        await desk.get_by_role("radio", name=re.compile("Plagues")).check()
        await press(desk, "Save")
        await expect(desk.locator(".tab-line")).to_contain_text("Plagues")
        await expect(screen.locator("h1")).to_contain_text(re.compile("over.*Exodus.*Plagues"))
        await button(desk, "Next round").click()
        await all_show([*pupils, screen], "header h1", "Plagues")
        await teacher.send("finish")
        await expect(desk.locator(".controls")).to_contain_text("Round 2 is over")
        await press(desk, "Results")
        await expect(desk.get_by_role("columnheader", name="Round 2")).to_be_visible()
        await team.goto("/")
        await team.wait_for_load_state("networkidle")
        await expect(team.locator(".my-games")).to_have_count(0)
