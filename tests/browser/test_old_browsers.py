import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from app.web.assets import Assets
from tests.support.classes import new_class

LACKS = {
    "chrome 110": "CSS.supports = () => false",
    "firefox 114": "delete Array.prototype.toSorted",
    "internet explorer": "delete window.CSS",
}


@pytest.mark.parametrize("lack", LACKS.values(), ids=LACKS)
async def test_an_old_browser_is_told_so_and_its_link_is_left_for_another(lack, browsers, server):
    teacher = await new_class(server)
    (card,) = await teacher.enrol("Ada Quillby")
    page = await browsers.open(server, "/privacy")
    await page.add_init_script(lack)
    link = f"/c/{teacher.code}#card={card['secret']}"
    for path in "/", link:
        await page.goto(path)
        shown = await page.locator("body").inner_text()
        assert re.fullmatch(r"This browser is too old for Tenfold\s+Update it.*Chrome 111.*", shown)
    assert page.url.endswith(link)
    assert (await teacher.look())["devices"] == []
    await page.goto("/privacy")
    await expect(page.locator(".prose")).to_be_visible()


def test_the_manual_states_the_browsers_that_the_pages_are_built_for():
    manual = (Path(__file__).parents[2] / "docs/teach/school-it.md").read_text(encoding="utf-8")
    for name, version in Assets().oldest_browsers.items():
        assert f"{name} {version}" in manual.lower()
