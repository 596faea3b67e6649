from itertools import product
from random import Random

import orjson
import pytest

from benchmarks.black_death_balance import measure
from games.black_death.actions import MoveOff, PlayFire, PlayMutation
from games.black_death.cards import Card
from games.black_death.components import COUNTERS
from games.black_death.state import EMPTY, Step
from games.core import random_bot
from games.core.playout import ask
from tests.games.black_death.table import (
    EIGHT,
    GAME,
    HOUSE,
    SPARE,
    new_game,
    plague_table,
    squares,
)


def choice(table, seat=0):
    return ask(GAME, table.state, seat, GAME.bots()["steady"], Random(0))


def test_steady_takes_the_best_odds_and_repeats():
    action = choice(plague_table({0: ["lyon"]}))
    assert (action.squares, action.repeat) == (squares("paris"), True)


def test_steady_pushes_a_rival_off_the_map():
    table = plague_table({0: ["lyon"], 1: ["moskva"]}, Step.MOVEMENT)
    assert choice(table) == MoveOff(squares("moskva"))


def test_steady_burns_its_own_unit_to_win():
    position = {"hands": {0: [Card.FIRE]}, "body_counts": [19, 19]}
    table = plague_table({0: ["paris"], 1: ["roma"]}, Step.MOVEMENT, **position)
    assert choice(table) == PlayFire(0, squares("paris"))


def test_steady_tames_a_rival_who_is_about_to_win():
    table = plague_table({0: EIGHT}, Step.OPENING, hands={1: [SPARE]}, body_counts=[19])
    assert choice(table, 1) == PlayMutation(SPARE, 0, 2, -2)


@pytest.mark.slow
def test_steady_finds_a_use_for_every_card():
    assert set(measure(HOUSE, seats=3, games=10, seed=0).plays) == set(Card)


def test_every_combination_of_seats_and_options_plays_past_its_first_turn():
    # No goal is within reach of a first turn.
    options = [option for option in HOUSE.options if option.id != "goal"]
    rng, ids = Random(0), [option.id for option in options]
    choices = product(*(option.choices for option in options))
    for seats, chosen in product(HOUSE.seats, choices):
        state = new_game(seats, HOUSE, **dict(zip(ids, chosen, strict=True))).state
        while not state.rounds:
            seat = HOUSE.waiting(state)[0]
            HOUSE.apply(state, seat, random_bot(None, HOUSE.offers(state, seat), rng))


def test_a_view_and_offers_stay_under_20_kb_with_a_crowded_map_and_a_hand_of_wide_choices():
    hand = [Card.WAR, Card.QUARANTINE, Card.FIRE, Card.PILGRIMS]
    table = plague_table(step=Step.MOVEMENT, seats=6, points=6, hands={0: hand}, game=HOUSE)
    free = table.state.units(EMPTY)
    for place, square in enumerate(Random(0).sample(free, 3 * COUNTERS)):
        table.state.occupants[square] = place % 6
    offers = [offer.to_data() for offer in HOUSE.offers(table.state, 0)]
    assert len(orjson.dumps([table.view(), offers])) < 20_000
