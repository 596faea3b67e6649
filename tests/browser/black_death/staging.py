"""Positions on the house map. A square is its region's id, and its place there from 0."""

from games.black_death.state import EMPTY, Step
from games.core import Chance
from tests.games.black_death.table import HOUSE, plague_table

REGIONS = [region.id for region in HOUSE.components.regions]
HOMES = [region.id for region in HOUSE.components.regions for _ in region.squares]
MODIFIERS = [each.modifier for region in HOUSE.components.regions for each in region.squares]


def square(region, index=0):
    return HOMES.index(region) + index


def lines_of(region):
    lines = enumerate(HOUSE.components.lines)
    return tuple(number for number, line in lines if region in line.between)


def house_table(units, step=Step.INFECTION, **more):
    """Seat 0's phase, with Virulence 3 and Mortality 3. `units` are each seat's squares."""
    state = plague_table({0: ["paris"], 1: ["lyon"]}, step, game=HOUSE, **more).state
    state.chance = Chance(state.chance.seed, state.chance.counter)
    for number in state.units(0) + state.units(1):
        state.occupants[number] = EMPTY
    for seat, squares in enumerate(units):
        for number in squares:
            state.occupants[number] = seat
    return state
