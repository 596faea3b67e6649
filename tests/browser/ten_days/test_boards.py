from playwright.async_api import expect

from tests.browser.checks import access_problems, fit_problems, reach_problems
from tests.browser.chromium import LAPTOP, PHONE, SMALL_PHONE, ZOOMED, resize
from tests.browser.ten_days.clicks import tile

START = "RRRRRR./WWWWWWW/=====.."
PACK = """
game = "ten-days"
name = "Pocket"
default_board = "tiny_isle"
tiles = { ruins = 1, wasteland = 2, road = 1 }
tokens = { ruins = 7, wasteland = 0, road = 1 }
cards = { canteen = 9, mirage = 4 }
boards = { tiny_isle = ["....", ".rW=", "..W."] }
"""


async def expect_picture(page, rows):
    whole_grid = [row.ljust(7, ".") for row in [*rows, *[""] * (5 - len(rows))]]
    await expect(page.locator(".board-picture")).to_have_attribute(
        "data-layout", "/".join(whole_grid)
    )


async def test_the_host_arranges_the_tiles_and_that_board_is_played_on(browsers, serve):
    server = await serve(away_seconds=600)
    ann = await server.create(game="ten-days", options={"board": START})
    host = await browsers.seat(ann, size=PHONE)
    guest = await browsers.seat(await server.join(ann.code))
    await expect_picture(guest, START.split("/"))
    await expect(guest.get_by_role("button", name="Arrange the tiles")).to_have_count(0)

    await host.get_by_role("button", name="Arrange the tiles").tap()
    editor = host.get_by_role("dialog")
    verdict = editor.get_by_role("status")
    await editor.get_by_label("Row 5, column 1: gap").tap()
    await expect(verdict).to_contain_text("No Ruins tile is left")
    await editor.get_by_label("Row 3, column 5: Road").tap()
    await expect(editor.get_by_role("button", pressed=True)).to_have_text("Road 1 left")
    await editor.get_by_label("Row 5, column 1: gap").tap()
    await expect(verdict).to_contain_text("The marked tile is cut off")

    await editor.get_by_role("button", name="Save").tap()
    await expect(verdict).to_contain_text("Part of the board is cut off")
    assert await access_problems(host) == []
    await resize(host, ZOOMED)
    assert await reach_problems(host) == []
    for size in PHONE, SMALL_PHONE, LAPTOP:
        await resize(host, size)
        assert await fit_problems(host) == [], size

    await editor.get_by_label("Row 5, column 1: Road, cut off").press("Enter")
    for key in "ArrowUp", "Enter":
        await host.keyboard.press(key)
    await expect(verdict).to_contain_text("ready to play on")
    await editor.get_by_role("button", name="Save").tap()
    rows = ["RRRRRR.", "WWWWWWW", "====...", "=......"]
    await expect_picture(guest, rows)
    await expect(guest.get_by_label("Board", exact=True).locator(":checked")).to_have_text(
        "My own board"
    )

    await host.get_by_role("button", name="Start the game").tap()
    await expect(guest.locator(tile(17))).to_contain_text("Road, row 4, column 1")
    assert (await ann.look())["view"]["layout"] == "/".join(rows)


async def test_a_packs_board_and_cards_show_in_the_lobby_on_the_table_and_in_the_rules(
    browsers, serve, tmp_path
):
    (tmp_path / "pocket.toml").write_text(PACK, "utf-8")
    server = await serve(packs_dir=tmp_path, away_seconds=600)
    ann = await server.create(game="ten-days", options={"board": "random"})
    await server.join(ann.code)
    page = await browsers.seat(ann)
    await expect(page.locator(".board-option")).to_contain_text("made up when the game starts")
    await page.get_by_label("Components").select_option(label="Pocket")
    await page.get_by_label("Board", exact=True).select_option(label="tiny isle")
    await expect_picture(page, ["RW=", ".W."])

    await page.get_by_role("button", name="Start the game").click()
    await expect(page.locator(".land .tile")).to_have_count(4)
    await expect(page.locator(f"{tile(0)} .token-count")).to_have_text("7")
    await expect(page.locator('[data-anchor="deck"]')).to_have_attribute("aria-label", "13 cards")

    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="Rules").click()
    rules = await opened.value
    await expect_picture(rules.locator('[data-figure="boards"]'), ["RW=", ".W."])
    await expect(rules.locator("figure:has(.card) figcaption")).to_have_text(
        ["4 in the deck", "9 in the deck"]
    )
    await expect(rules.locator("[data-figure]:empty")).to_have_count(0)
    await expect(rules.locator(".house")).not_to_contain_text("The numbers")
