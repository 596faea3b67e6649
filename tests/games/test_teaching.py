"""What must hold of every game's strong bot, advice and reshuffle."""

import pickle
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.core import to_data
from games.core.playout import ask
from tests.games.tables import MOST_ACTIONS, every_table, wording

pytestmark = pytest.mark.slow

COACH = "coach"


def moments(table, number, count):
    """Copies of a running game, spread over its length, each with its own randomness."""
    state, rng = table.start(number)
    running = [pickle.dumps(state) for _ in table.moves(state, rng)][:-1]
    for step in sorted(Random(table.name).sample(range(len(running)), min(count, len(running)))):
        yield table.reloaded(pickle.loads(running[step])), Random(step)


@every_table
def test_strong_moves_legally_and_alike_whatever_the_cards_that_it_cannot_see(table):
    game = table.game
    for state, rng in moments(table, 8, count=3):
        seat, twin = rng.choice(game.waiting(state)), table.copy(state)
        table.probe.scramble(twin, seat, rng)
        twin.chance = replace(twin.chance, seed="c" * 32)
        chosen = ask(game, state, seat, game.bots()["strong"], Random(1))
        assert game.why_not(state, seat, chosen) is None
        assert (
            game.advise(game.view(twin, seat), game.offers(twin, seat), Random(1)).action == chosen
        )


@every_table
def test_every_move_has_a_reason_that_is_worded(table):
    game = table.game
    state, rng = table.start(9)
    before, kinds = table.copy(state), set()
    for move in islice(table.moves(state, rng), 200):
        view, offers = game.view(before, move.seat), game.offers(before, move.seat)
        reason = game.reason_for(view, offers, move.action)
        assert all(type(value) in (int, str) for value in to_data(reason.values).values())
        assert set(game.tips(view, offers)) <= set(game.guide.tips)
        kinds.add(reason.kind)
        game.apply(before, move.seat, move.action)
    assert {f"reason.{kind}" for kind in kinds} <= wording(game, COACH).keys()


@every_table
def test_a_reshuffle_keeps_what_the_seat_knows_and_forgets_the_rest(table):
    game, probe = table.game, table.probe
    for state, rng in moments(table, 10, count=12):
        seat, twin = rng.randrange(table.seats), table.copy(state)
        known, census = table.knowledge(state, seat), probe.census(state)
        probe.scramble(twin, seat, rng)
        game.reshuffle(state, seat, "d" * 32)
        game.reshuffle(twin, seat, "d" * 32)
        assert table.knowledge(state, seat) == known
        assert probe.census(state) == census
        assert state.chance.seed == "d" * 32
        assert state == twin
    list(islice(table.moves(state, rng), MOST_ACTIONS))
    assert state.ended
