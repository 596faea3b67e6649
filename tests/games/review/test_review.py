import json
import os
import pickle
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from games import GAMES
from games.core import to_data
from games.core.review import (
    STAGES,
    Match,
    Position,
    assemble,
    model_of,
    next_stage,
    run_job,
    run_stages,
)
from games.core.review.decisions import PLAYED, decision_at
from games.core.review.regression import stepwise
from games.core.review.spread import Forecast, race, variance_per_turn
from games.exodus.actions import Discard, PlayMiles
from games.exodus.cards import hand_order, mileage
from games.exodus.state import Extension, Step
from games.ten_plagues.plagues import lice
from tests.games.review.matches import match_of, model_for, played, review_of
from tests.games.tables import PROBES

EXODUS = GAMES["exodus"]
every_game = pytest.mark.parametrize(
    "probe", [each for each in PROBES if each.game.id in GAMES], ids=lambda probe: probe.game.id
)


def verdict(seat):
    return seat.decisions, seat.own_choices, seat.turning_points, seat.best_move


@pytest.mark.slow
@every_game
def test_a_verdict_adds_up_and_is_the_same_whatever_the_cards_that_the_seat_never_saw(probe):
    game, seat = probe.game, 1
    positions = played(game, ["easy", "random", "steady"], most=30)
    moved = []
    for position in positions:
        state = game.load(position.state)
        probe.scramble(state, seat, Random(position.moment))
        state.chance.seed = "c" * 32
        moved.append(replace(position, state=game.save(state)))
    review, other = (review_of(game, match_of(game, each)) for each in (positions, moved))
    assert review.seats[seat].own_choices != 0
    assert verdict(review.seats[seat]) == verdict(other.seats[seat])

    assert review.progress == 1
    assert [review.chart[0].moment, review.chart[-1].moment] == [0, 30]
    assert all(sum(point.chances) == pytest.approx(1, abs=1e-4) for point in review.chart)
    for each in review.seats:
        assert each.opening + each.luck + each.choices == pytest.approx(each.result, abs=1e-12)
        assert all(positions[one.moment].seat == each.seat for one in each.decisions)
        assert min(one.loss for one in each.decisions) >= 0
    assert json.loads(json.dumps(to_data(review), allow_nan=False))["progress"] == 1


def one_card_from_home(action, then_wins):
    """Seat 0 can arrive at once. Its rival has far to go, but can still win."""
    state, _ = EXODUS.setup(2, "1" * 32, first=0)
    state.step, state.extension = Step.PLAY, Extension.FORBIDDEN
    state.sides[0].mileage, state.sides[1].mileage = [100] * 6, [100] * 6 + [50]
    state.hands[0] = sorted([mileage(100), *[mileage(150)] * len(state.hands[0])], key=hand_order)
    first = Position(7, EXODUS.save(state), 0, to_data(action))
    state.sides[then_wins].mileage = [100] * 7
    EXODUS.stop(state, "arrived")
    return review_of(EXODUS, match_of(EXODUS, [first, Position(8, EXODUS.save(state))], 0.02, 5))


def test_a_blunder_is_found_and_costs_the_same_whoever_then_wins():
    lost, won = (one_card_from_home(Discard(mileage(100)), winner).seats[0] for winner in (1, 0))
    (point,) = lost.turning_points
    assert (point.moment, point.better) == (7, to_data(PlayMiles(mileage(100))))
    assert point.reason.kind == "arrives"
    assert point.loss == lost.loss_per_decision > 0.3
    assert verdict(won) == verdict(lost)
    assert won.choices < -0.3 < 0.3 < won.luck


def test_a_good_move_that_turned_out_badly_is_bad_luck():
    seat = one_card_from_home(PlayMiles(mileage(100)), then_wins=1).seats[0]
    assert (seat.choices, seat.loss_per_decision, seat.turning_points) == (0, 0, ())
    assert seat.luck == -seat.opening < -0.5
    assert (seat.best_move.moment, seat.best_move.reason.kind) == (7, "arrives")


def test_forced_moves_names_and_moves_that_the_rules_no_longer_offer_are_not_judged():
    first, *_ = played(EXODUS, ["steady"] * 2, most=1)
    assert first.action["type"] == "draw"
    assert decision_at(EXODUS, first) is None
    for action in {"type": "fly"}, {"type": "draw", "turn": 99}:
        assert decision_at(EXODUS, replace(first, action=action)) is None
    game = GAMES["black-death"]
    positions = played(game, ["steady"] * 2, most=12)[:-1]
    kinds = {each.action["type"]: bool(decision_at(game, each)) for each in positions}
    assert (kinds["take_name"], kinds["rate"]) == (False, True)
    typed = replace(positions[0], action={"type": "type_name", "text": "a reference"})
    assert decision_at(game, typed) is None


def test_a_move_that_changed_next_to_nothing_is_no_best_move(monkeypatch):
    positions = played(EXODUS, ["steady"] * 2, most=8)
    match = match_of(EXODUS, positions, 0.01, games=5)
    # At a crawl no rollout gets far, and a model that doubts so much makes every gain tiny.
    model = replace(match.model, variance_per_turn=1e8)
    match = replace(match, model=model, speed=500, effort=0.3)
    *_, done = run_stages(EXODUS, match)
    assert [seat.best_move for seat in assemble(match, done).seats] == [None, None]
    monkeypatch.setattr("games.core.review.verdict.LEAST_LOSS", 0)
    assert any(seat.best_move for seat in assemble(match, done).seats)


def test_picks_in_another_order_are_another_move_only_where_the_order_matters():
    game = GAMES["black-death"]
    placing = next(
        each for each in played(game, ["steady"] * 2, most=20) if each.action["type"] == "place"
    )
    swapped = placing.action | {"squares": placing.action["squares"][::-1]}
    decision = decision_at(game, replace(placing, action=swapped))
    assert decision.usual == PLAYED
    assert game.read_action(placing.action) not in decision.actions

    game = GAMES["ten-plagues"]
    state, _ = game.setup(3, "1" * 32)
    lice.strike(state)
    usual = game.bots()["steady"](game.view(state, 0), game.offers(state, 0), Random(0))
    swapped = to_data(replace(usual, cards=usual.cards[::-1]))
    decision = decision_at(game, Position(0, game.save(state), 0, swapped))
    assert decision.actions[decision.usual] == usual != decision.actions[PLAYED]


def test_a_pass_in_an_auction_is_held_against_the_lowest_bid():
    game = GAMES["ten"]
    bidding = [
        each for each in played(game, ["easy"] * 2, most=60)[:-1] if "auction" in each.action
    ]
    passes = [each for each in bidding if each.action["type"] == "pass_bid"]
    decisions = list(filter(None, (decision_at(game, each) for each in passes)))
    assert decisions
    for decision in decisions:
        assert 1 in [bid.amount - bid.beats for bid in decision.actions[1:]]


def test_a_game_that_was_stopped_is_judged_as_if_it_would_go_on():
    positions = played(EXODUS, ["random", "steady"])
    stopped = played(EXODUS, ["random", "steady"], most=20)
    going_on = [*positions[:20], positions[-1]]
    first, second = (
        review_of(EXODUS, match_of(EXODUS, each, games=5)) for each in (stopped, going_on)
    )
    assert first.seats[0].own_choices != 0
    assert verdict(first.seats[0]) == verdict(second.seats[0])
    assert first.chart[:-1] == second.chart[:-1]


def test_a_game_stopped_at_the_deal_is_a_shared_win_with_nothing_to_judge():
    for seat in review_of(EXODUS, match_of(EXODUS, played(EXODUS, ["easy"] * 2, most=0))).seats:
        assert (seat.opening, seat.result, seat.luck, seat.choices) == (0.5, 0.5, 0, 0)
        assert (seat.decisions, seat.loss_per_decision, seat.best_move) == ((), 0, None)


def test_partners_share_their_luck_and_choices_but_not_their_decisions():
    positions = played(EXODUS, ["random"] + ["steady"] * 5, most=24)
    seats = review_of(EXODUS, match_of(EXODUS, positions, games=2)).seats
    one, other = seats[0], seats[3]
    assert (one.partners, other.partners) == ((3,), (0,))
    assert (one.luck, one.choices, one.result) == (other.luck, other.choices, other.result)
    assert one.own_choices != other.own_choices == 0
    assert sum(each.choices for each in seats) == pytest.approx(0, abs=1e-4)


def test_jobs_may_run_anywhere_in_any_order_and_a_model_may_be_handed_on():
    match = Match.of(EXODUS, {}, played(EXODUS, ["random", "easy"], most=20), effort=0.003)
    done, reviews = [], []
    while jobs := next_stage(match, done):
        results = [run_job(EXODUS, pickle.loads(pickle.dumps(job))) for job in reversed(jobs)]
        done.append(pickle.loads(pickle.dumps(results)))
        reviews.append(assemble(match, done))
    assert [bool(each.seats) for each in reviews] == [False] * 2 + [True] * (STAGES - 2)
    assert sorted({each.progress for each in reviews}) == [each.progress for each in reviews]
    assert reviews[-1] == review_of(EXODUS, match)
    assert reviews[-1] == review_of(EXODUS, replace(match, model=model_of(match, done)))


def test_a_review_is_the_same_however_its_work_is_split(monkeypatch):
    match = match_of(EXODUS, played(EXODUS, ["random", "easy"], most=10), 0.005, games=5)
    *_, whole = run_stages(EXODUS, match)
    monkeypatch.setattr("games.core.review.stages._JOB_SECONDS", 1e-6)
    *_, split = run_stages(EXODUS, match)
    assert len(split[-1]) > len(whole[-1])
    assert assemble(match, split) == assemble(match, whole)


@pytest.mark.slow
def test_a_review_does_not_depend_on_the_seed_of_hashes():
    script = """
from games import GAMES
from tests.games.review.matches import *
for game in GAMES.values():
    print(review_of(game, match_of(game, played(game, ["random"] * 2, most=10), 0.001)))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first.count(b"Review(progress=1") == len(GAMES)
    assert first == second


def test_the_model_learns_from_the_views_that_a_trial_holds_a_side_back():
    class Unaided(type(EXODUS)):
        package = EXODUS.package

        def expected_scores(self, view):
            return None

    assert model_for(Unaided(), 2, games=30).promise["sides.trial"] < -50


def test_the_model_is_as_sure_as_the_wins_bear_out():
    """Scores that follow the leads closely must not hide that the wins do not."""
    rng = Random(0)
    leads = [rng.gauss(0, 1) for _ in range(2000)]

    def variance(upsets):
        scores = [lead + rng.gauss(0, 2**0.5) for lead in leads]
        wins = [rng.random() < 0.5 if rng.random() < upsets else score > 0 for score in scores]
        rows = zip(leads, scores, wins, strict=True)
        forecasts = [
            Forecast(4, [lead, 0], [score, 0], [won, not won]) for lead, score, won in rows
        ]
        return variance_per_turn(forecasts, games=len(leads))

    assert race([1, 0], 4 * variance(upsets=0))[0] == pytest.approx(0.76, abs=0.03)
    assert race([1, 0], 4 * variance(upsets=0.5))[0] == pytest.approx(0.63, abs=0.03)


def test_a_regression_takes_the_columns_that_matter_and_no_others():
    rng = Random(0)
    columns = {name: [rng.gauss(0, 1) for _ in range(400)] for name in "abcde"}
    columns["b"] = [a + b for a, b in zip(columns["a"], columns["b"], strict=True)]
    pairs = zip(columns["a"], columns["b"], strict=True)
    target = [2 * a + b + rng.gauss(0, 0.5) for a, b in pairs]
    weights = stepwise(columns, target, [10] * 40, most=4, sureness=3.5)
    assert weights == pytest.approx({"a": 2, "b": 1}, abs=0.1)
