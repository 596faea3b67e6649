from playwright.async_api import expect

from games.black_death.cards import MUTATIONS, Card
from games.black_death.state import Step
from tests.browser.black_death.clicks import card, region, spot, task
from tests.browser.black_death.staging import REGIONS, house_table, square
from tests.games.black_death.table import HOUSE

UNITS = [[square("lyon"), square("paris", 1)], [square("roma")]]


async def play(page, name, *touches):
    for selector in card(name), *touches:
        await page.locator(selector).click()
    await expect(page.locator(card(name))).to_have_count(0)


async def test_every_card_but_the_mutations_is_played_by_touching_things(sit_at):
    hand = [each for each in Card if each not in MUTATIONS]
    host, page = await sit_at(house_table(UNITS, Step.MOVEMENT, hands={0: hand}))
    await play(page, Card.FIRE, spot(square("paris", 1)))
    await play(page, Card.QUARANTINE, region("roma"))
    await play(page, Card.WAR, region("praha"), region("wien"), task("play"))
    await play(page, Card.PILGRIMS, task("play"))
    await page.locator(region("lyon")).click()
    await expect(page.locator(f"{region('brugge')} .odds")).to_have_text("Free")
    await expect(page.locator(".prompt")).to_contain_text("Pilgrims go up to two regions, free.")
    await page.locator(region("brugge")).click()
    await expect(page.locator(f"{region('brugge')} .unit")).to_be_visible()
    aimed = Card.FIRE, Card.QUARANTINE, Card.WAR, Card.PILGRIMS
    for name in [each for each in hand if each not in aimed]:
        await play(page, name, task("play"))

    view = (await host.look())["view"]
    quarantine, war, *_ = view["effects"]
    closed = {end for line in war["lines"] for end in HOUSE.components.lines[line].between}
    assert (view["hand"], view["ruins"]) == ([], [square("paris", 1)])
    assert (REGIONS[quarantine["region"]], closed) == ("roma", {"praha", "lubeck", "krakow"})
    await expect(page.locator(".pieces .war")).to_have_count(2)
    await expect(page.locator(f"{region('roma')} .cordon")).to_be_visible()
    await expect(page.locator(".effects li")).to_have_count(len(hand) - 2)


async def test_each_mutation_is_played_on_the_disease_about_to_roll(sit_at):
    hands = {0: [*MUTATIONS, Card.PILGRIMS]}
    _, page = await sit_at(house_table(UNITS, Step.OPENING, turn=1, hands=hands))
    await page.locator(card(Card.PILGRIMS)).click()
    await expect(page.locator(".prompt")).to_contain_text("during your own Movement")
    await page.get_by_label("Put the card back").press("Enter")
    await expect(page.locator(card(Card.PILGRIMS))).to_be_focused()
    await play(page, Card.MUTATION_EITHER, '.task:text-is("Mortality +1")')
    await play(page, Card.MUTATION_BOTH, '.task:has-text("Virulence +1 Mortality +1")')
    await play(page, Card.MUTATION_SWAP, '.task:has-text("Virulence +2")')
    await expect(page.locator('[data-anchor="seat-1"] .ratings')).to_have_text("V6 M3")
