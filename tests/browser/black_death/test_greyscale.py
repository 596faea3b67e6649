import json

import pytest

from games.black_death.cards import MUTATIONS, Card, Effect
from games.black_death.state import EMPTY, INERT, RUINED, Step
from tests.browser.black_death.clicks import card, spot
from tests.browser.black_death.staging import MODIFIERS, house_table, square
from tests.browser.chromium import PHONE, SMALL_PHONE
from tests.browser.greyscale import SHARPNESS, look_alikes, shows_in_grey

pytestmark = pytest.mark.pixels

GLOW = "(each) => each.classList.toggle('glow')"
CHOOSE = "(each) => each.classList.add('chosen')"
CLICK = "(each) => each.dispatchEvent(new MouseEvent('click', { bubbles: true }))"


async def test_every_unit_and_every_kind_of_square_is_told_apart(sit_at):
    state = house_table([], Step.OPENING, seats=6)
    state.started_over = [5]
    free = set(state.units(EMPTY))
    kinds = [(0, occupant) for occupant in (*range(6), INERT, RUINED, EMPTY)]
    kinds += [(modifier, occupant) for modifier in (-1, 1) for occupant in (0, EMPTY)]
    shown = {}
    for modifier, occupant in kinds:
        number = min(each for each in free - set(shown) if MODIFIERS[each] == modifier)
        state.occupants[number], shown[number] = occupant, f"{occupant} on {modifier}"
    _, page = await sit_at(state, device_scale_factor=SHARPNESS)

    grounds = page.locator(", ".join(f"{spot(each)} .ground" for each in shown))
    kind = f"(each) => ({json.dumps(shown)})[each.parentElement.dataset.square]"
    assert await look_alikes(grounds, kind) == (set(shown.values()), [])


async def test_what_is_lit_or_chosen_shows(sit_at):
    state = house_table([[square("lyon")]], Step.MOVEMENT, hands={0: [Card.FAMINE]})
    _, page = await sit_at(state, size=SMALL_PHONE, device_scale_factor=SHARPNESS)
    unit = page.locator(f"{spot(square('lyon'))} .ground")
    assert await shows_in_grey(unit, CLICK, margin=4)
    # By its ring alone: the tag below it says as much, but not of which square.
    target = page.locator(f"{spot(square('paris'))} .ground")
    unlight = "(each) => each.closest('.region').querySelector('.halo').remove()"
    assert await shows_in_grey(target, unlight, margin=6)
    for change in GLOW, CHOOSE:
        assert await shows_in_grey(page.locator(card(Card.FAMINE)), change), change


async def test_every_card_is_told_apart_at_its_smallest_and_while_in_force(sit_at):
    state = house_table([[square("lyon")]], Step.OPENING, hands={0: list(Card)})
    lasting = [each for each in Card if each not in (Card.FIRE, Card.PILGRIMS, *MUTATIONS)]
    state.effects = [Effect(each, 0, region=0) for each in lasting]
    _, page = await sit_at(state, size=PHONE, device_scale_factor=SHARPNESS)

    cards = page.locator(".hand .card-art")
    found = await look_alikes(cards, "(each) => each.closest('.piece').dataset.anchor")
    assert found == ({f"hand-{each}" for each in Card}, [])
    meanings, alike = await look_alikes(page.locator(".effects li"), "(each) => each.textContent")
    assert (len(meanings), alike) == (len(lasting), [])
