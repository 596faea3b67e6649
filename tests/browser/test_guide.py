"""The guided first game of every game that has one."""

import pytest
from playwright.async_api import expect

from games import GAMES
from tests.browser.checks import access_problems, fit_problems
from tests.browser.chromium import PHONE
from tests.browser.playing import caught_up
from tests.support.teaching import any_guide, every_guide, move_steadily, own_move_or_end

_COVERED = """() => {
  const card = document.querySelector(".coach-card").getBoundingClientRect();
  return [...document.querySelectorAll("[data-marked]")].filter((each) => {
    const box = each.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return x > card.left && x < card.right && y > card.top && y < card.bottom;
  }).map((each) => each.dataset.anchor);
}"""


@pytest.fixture
async def server(serve):
    return await serve(bot_workers=0, away_seconds=3600)


async def read_tip(page, name):
    card = page.locator(f'[data-tip="{name}"]')
    await expect(card).to_be_visible()
    assert await page.evaluate(_COVERED) == [], name
    assert await fit_problems(page) == [], name
    await card.get_by_role("button", name="Got it").dispatch_event("click")


@every_guide
async def test_a_learner_reads_each_tip_once_and_goes_on_to_a_real_game(
    game, browsers, server, calm_bots
):
    learner = await server.create(game=game, guided=True, settings={"pace": "instant"})
    await own_move_or_end(learner)
    page, read = await browsers.seat(learner), []
    await expect(page.locator("[data-tip]")).to_be_visible()
    while not (update := await own_move_or_end(learner))["result"]:
        await caught_up(page, update)
        # Also those that came up while the bot was playing.
        while showing := await page.evaluate("document.querySelector('[data-tip]')?.dataset.tip"):
            assert showing not in read
            await read_tip(page, showing)
            read.append(showing)
        assert set(update["tips"]) <= set(read)
        await move_steadily(learner)
    assert set(read) >= set(GAMES[game].guide.core)

    await expect(page.locator(".results")).to_contain_text("Well done!")
    await page.get_by_role("button", name="Play a real game").click()
    await expect(page.locator('.room[data-status="playing"]')).to_be_visible()
    await expect(page.locator("[data-tip]")).to_have_count(0)


@any_guide
async def test_the_guide_is_one_click_away_and_survives_a_reload(game, browsers, server):
    page = await browsers.open(server)
    await page.locator(f'[data-learn="{game}"]').click()
    tip = page.locator("[data-tip]")
    first = await tip.get_attribute("data-tip")
    assert await access_problems(page) == []
    await page.reload()
    await read_tip(page, first)
    await page.reload()
    await expect(tip).to_be_visible()
    assert await tip.get_attribute("data-tip") != first
    await page.get_by_role("button", name="Skip the guide").click()
    await expect(page.locator("[data-tip], [data-marked]")).to_have_count(0)

    await page.goto(f"/rules/{game}")
    await page.get_by_role("button", name="Learn to play").click()
    await expect(tip).to_have_attribute("data-tip", first)


async def test_taking_back_restores_the_tip_and_resigning_earns_the_rules_but_no_praise(
    browsers, server
):
    learner = await server.create(game="ten-plagues", guided=True, settings={"pace": "instant"})
    page = await browsers.seat(learner, size=PHONE)
    await read_tip(page, "goal")
    await expect(page.locator('[data-tip="take"]')).to_be_visible()
    await move_steadily(learner)
    await expect(page.locator('[data-tip="ready"]')).to_be_visible()
    await learner.send("undo")
    await expect(page.locator('[data-tip="take"]')).to_be_visible()

    await learner.send("resign")
    unseen = len(GAMES["ten-plagues"].guide.core) - 1
    await expect(page.locator(".results .recap li")).to_have_count(unseen)
    await page.reload()
    await expect(page.locator(".results .recap li")).to_have_count(unseen)
    await expect(page.locator(".results")).not_to_contain_text("Well done!")
    assert await access_problems(page) == []
