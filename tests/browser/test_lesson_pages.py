import re

from games import GAMES


async def test_every_plan_prints_on_at_most_two_sheets(server, browsers):
    page = await browsers.open(server)
    for game in GAMES:
        await page.goto(f"/lessons/{game}")
        await page.evaluate("document.fonts.ready")
        for paper in "A4", "Letter":
            sheets = len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper)))
            assert 1 <= sheets <= 2, (game, paper)
