"""What must hold for every game's table."""

import pytest
from playwright.async_api import expect

from games import GAMES
from tests.browser.checks import access_problems, fit_problems, reach_problems
from tests.browser.chromium import (
    LAPTOP,
    MONITOR,
    PHONE,
    SIDEWAYS,
    SLIGHTLY_ZOOMED,
    SMALL_PHONE,
    TABLET,
    ZOOMED,
    resize,
)
from tests.browser.scenes import act_out, all_scenes, enlarge_cards, on_stage, scene_called, show

every_game = pytest.mark.parametrize("game", GAMES)


def test_every_game_has_its_fullest_moment_and_its_end_among_the_scenes():
    wanted = {f"{game}-{name}" for game in GAMES for name in ("mid-game", "fullest", "end")}
    assert wanted <= {scene.id for scene in all_scenes()}


@pytest.mark.parametrize("scene", all_scenes(), ids=lambda scene: scene.id)
async def test_the_table_fits_every_screen_and_is_accessible(scene, browsers, database_url):
    async with on_stage(scene, database_url) as viewer:
        page = await show(scene, browsers, viewer, LAPTOP)
        found = {"laptop": await fit_problems(page), "axe": await access_problems(page)}
        await resize(page, MONITOR)
        found["monitor"] = await fit_problems(page)
        await resize(page, PHONE)
        if scene.then:
            # What the viewer touches must be within reach here too.
            await page.reload()
            await act_out(scene, page)
        found["phone"] = await fit_problems(page)
        for size in TABLET, SIDEWAYS, SLIGHTLY_ZOOMED, ZOOMED, SMALL_PHONE:
            await resize(page, size)
            found[size] = await reach_problems(page)
        await enlarge_cards(page)
        found["large cards, small phone"] = await reach_problems(page)
        await resize(page, LAPTOP)
        found["large cards, laptop"] = await reach_problems(page)
        assert {where: problems for where, problems in found.items() if problems} == {}


@every_game
async def test_large_cards_are_a_quarter_wider_and_are_remembered(game, browsers, database_url):
    scene = scene_called(f"{game}-mid-game")

    async def widths():
        found = []
        for size in SMALL_PHONE, LAPTOP:
            await resize(page, size)
            faces = page.locator(".table .card:not(.back, .vacant):visible")
            found += await faces.evaluate_all("(all) => all.map((each) => each.offsetWidth)")
        return found

    async with on_stage(scene, database_url) as viewer:
        page = await browsers.seat(viewer)
        usual = await widths()
        await page.get_by_role("button", name="Menu").click()
        await page.get_by_label("Large cards").check()
        await page.reload()
        await expect(page.locator(".prompt")).to_be_visible()
        large = await widths()
        assert min(after / before for before, after in zip(usual, large, strict=True)) >= 1.25


@every_game
async def test_the_rules_are_one_click_away_with_pictures(game, browsers, server):
    host, _ = await server.table(game=game)
    page = await browsers.seat(host)
    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="Rules").click()
    rules = await opened.value
    await expect(rules.get_by_role("heading", level=1)).to_contain_text("How to play")
    await expect(rules.locator("[data-figure] .card").first).to_be_visible()
    await expect(rules.locator("[data-figure]:empty")).to_have_count(0)
    await expect(rules.locator(".house").first).to_contain_text("ours")
    assert await access_problems(rules) == []


@every_game
async def test_a_spectator_can_follow_a_whole_game_between_bots(game, browsers, server):
    """Every event is worded and animated on the way; a missing message would log an error."""
    options = {"goal": 10} if game == "black-death" else None
    host = await server.create(game=game, options=options, settings={"pace": "instant"})
    await host.send("watch")
    for _ in range(3):
        await host.send("add_bot")
    page = await browsers.seat(host, reduced_motion="no-preference")
    await page.get_by_role("button", name="Start the game").click()
    await expect(page.locator(".results .winner").first).to_be_visible(timeout=120_000)
    await expect(page.locator(".side .log")).to_contain_text("The game is over.")
