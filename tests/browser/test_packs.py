from playwright.async_api import expect

from tests.library.packs.samples import STRIDES


async def test_a_pack_chosen_in_the_lobby_shows_on_the_table_and_the_rules_page(
    browsers, serve, tmp_path
):
    (tmp_path / "strides.toml").write_text(STRIDES, "utf-8")
    server = await serve(packs_dir=tmp_path, away_seconds=600)
    ann = await server.create()
    host, guest = await browsers.seat(ann), await browsers.seat(await server.join(ann.code))
    await host.get_by_label("Components").select_option(label="Zoë's <strides>")
    await expect(guest.get_by_label("Components").locator(":checked")).to_have_text(
        "Zoë's <strides>"
    )
    await host.get_by_role("button", name="Start the game").click()
    await expect(guest.locator(".hand .number").first).to_have_text("35")
    async with guest.context.expect_page() as opened:
        await guest.get_by_role("link", name="Rules").click()
    await expect((await opened.value).locator('[data-figure="mileage"] .number')).to_have_text(
        ["35"]
    )
