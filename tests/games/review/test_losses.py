"""How measured gaps become `loss_per_decision`, with the rollouts' findings made up."""

from dataclasses import replace
from itertools import chain

import pytest

from games import GAMES
from games.core.review import Match, Position, Result, assemble, next_stage
from games.core.review.decisions import Decision
from games.core.review.evidence import Stage
from games.core.review.jobs import Gauged, Tried
from games.core.review.verdict import FEWEST_JUDGED
from tests.games.review.matches import model_for, played

EXODUS = GAMES["exodus"]


def until_the_survey(sifted):
    """Each row has seat 0's chances after its move, after `steady`'s, and after any other."""
    state = played(EXODUS, ["steady"] * 2, most=0)[0].state
    positions = [Position(moment, state, 0) for moment in range(len(sifted) + 1)]
    match = replace(Match.of(EXODUS, {}, positions), model=model_for(EXODUS, 2, 5))
    decisions = [Decision(moment, 0, row, usual=1) for moment, row in enumerate(sifted)]
    done = [[] for _ in range(Stage.SIFT)]
    done[Stage.FIRST_PRACTICE] = [Result(0, tuple(decisions))]
    return match, [*done, [Result(0, tried(sifted))]]


def tried(rows):
    worlds = ({place: (each, 1 - each) for place, each in enumerate(row)} for row in rows)
    return tuple(Tried(moment, [world] * 4) for moment, world in enumerate(worlds))


def seat_after(surveyed):
    match, done = until_the_survey(surveyed)
    opening = Gauged(0, (0.5, 0.5)), *tried([(0.5,)])
    return assemble(match, [*done, [Result(0, (*opening, *tried(surveyed)))]]).seats[0]


def planned(sifted):
    """For each moment, the actions that the survey will try, and in how many worlds."""
    tasks = chain.from_iterable(job.tasks for job in next_stage(*until_the_survey(sifted)))
    return {
        task.position.moment: (list(task.actions), task.worlds.stop)
        for task in tasks
        if getattr(task, "seat", None) == 0
    }


def test_moves_in_a_decided_game_do_not_thin_out_the_loss():
    open_game, lost, won = [(0.48, 0.5)] * 20, [(0.001, 0.002)] * 60, [(0.998, 0.999)] * 60
    for rest in [], lost, won:
        seat = seat_after(open_game + rest)
        assert (len(seat.decisions), seat.loss_per_decision) == (20, pytest.approx(0.02))


def test_a_game_that_one_move_threw_away_still_has_enough_decisions_to_be_marked():
    seat = seat_after([(1, 1)] * 30 + [(0, 1)] + [(0, 0)] * 30)
    assert len(seat.decisions) == FEWEST_JUDGED
    assert [(each.moment, each.loss) for each in seat.decisions if each.loss] == [(30, 1)]


def test_small_gains_count_against_small_losses_but_a_great_one_excuses_little():
    losses = [(0.48, 0.5)] * 10
    assert seat_after(losses + [(0.52, 0.5)] * 10).loss_per_decision == pytest.approx(0)
    assert seat_after([*losses, (0.9, 0.5)]).loss_per_decision == pytest.approx(0.17 / 11, abs=1e-6)


def test_a_move_is_held_against_an_improvement_on_steadys():
    seat = seat_after([(0.48, 0.5, 0.55)])
    assert (seat.loss_per_decision, seat.own_choices) == pytest.approx((0.07, -0.02))


def test_the_survey_tries_only_improvements_and_spends_most_where_the_game_is_open():
    plan = planned([(0.5, 0.5, 0.6), (0.4, 0.5, 0.45), (0.01, 0.01, 0.01)])
    assert [actions for actions, _ in plan.values()] == [[0, 1, 2], [0, 1], [0, 1]]
    assert plan[1][1] > 5 * plan[2][1] > 0
