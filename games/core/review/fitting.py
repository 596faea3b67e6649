"""Fits the model to games that `steady` plays against itself, with this table's rules.

They are fresh deals, so the model knows nothing of the game under review.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

from games.core.contract import AnyGame
from games.core.offers import Offer, must_act
from games.core.playout import play_out, random_bot
from games.core.records import record
from games.core.review.features import YET_TO_MOVE, Features, seat_features, table_features
from games.core.review.model import (
    ROUNDS_AHEAD,
    Chances,
    Length,
    Model,
    fading,
    own_expectations,
    scores_of,
    shares_of_the_win,
)
from games.core.review.regression import stepwise, weighted
from games.core.review.spread import Forecast, variance_per_turn

_MOST_MOVES = 5000
# Some moves are made at random, or whatever `steady` does only when it pays would always look good.
_GAMES_WITH_SLIPS = 1 / 2
_SLIPS = 0.06
_RAREST_FEATURE = 0.25
_MOVES_A_SNAPSHOT = 10
_SURENESS = 3.5
_MOST_PROMISES = 5
_MOST_CLOCKS = 3


@record
class Snapshot:
    """The start of a turn. Each list is by seat, less the mean of the seats."""

    table: Features
    turns_left: int
    features: dict[str, list[float]]
    gained_soon: list[float]
    scores: list[float]


@record
class Practice:
    """One game of self-play."""

    snapshots: list[Snapshot]
    moves: int
    turns: int
    careful: bool
    """No move was made at random."""
    interrupted: bool
    informed: bool
    score_lines: list[tuple[float, ...]]
    """Each seat's score from time to time. Partners have the same line."""
    shares: Chances


def practise(game: AnyGame, seats: int, options: Mapping[str, Any], rng: Random) -> Practice:
    steady, careful = game.bots()["steady"], rng.random() > _GAMES_WITH_SLIPS

    def player(view: Any, offers: Sequence[Offer[Any]], rng: Random) -> Any:
        slips = not careful and must_act(offers) and rng.random() < _SLIPS
        return (random_bot if slips else steady)(view, offers, rng)

    state, _ = game.setup(seats, f"{rng.getrandbits(128):032x}", options)
    informed = bool(game.expected_scores(game.view(state, None)) or own_expectations(game, state))
    seen, in_public, by_round = [], [], dict[int, Sequence[float]]()
    moves, turns, interrupted = 0, 0, False
    turn, awaited = (state.turn, state.rounds), game.waiting(state)
    for move in play_out(game, state, [player] * seats, rng):
        moves += 1
        interrupted |= move.seat not in awaited
        awaited = game.waiting(state)
        if moves == _MOST_MOVES:
            break
        if turn == (state.turn, state.rounds) or state.ended:
            continue
        turn, turns, scores = (state.turn, state.rounds), turns + 1, scores_of(game, state)
        is_kept = rng.random() * _MOVES_A_SNAPSHOT < moves / turns
        if is_kept or state.rounds not in by_round:
            public = game.view(state, None)
            expected = game.expected_scores(public)
            bases = expected or own_expectations(game, state) or scores
            in_public.append(expected or scores)
            by_round.setdefault(state.rounds, bases)
        if is_kept:
            own = seat_features(game, state, public, () if informed else None)
            seen.append((turns, state.rounds, bases, table_features(state, public, scores), own))
    final = scores_of(game, state)
    snapshots = [
        Snapshot(
            table,
            turns + 1 - then,
            _differences(own),
            _gains(scores, by_round.get(rounds + ROUNDS_AHEAD, final)),
            _centred(scores),
        )
        for then, rounds, scores, table, own in seen
    ]
    lines = list(zip(*in_public, final, strict=True))
    shares = shares_of_the_win(game, state)
    return Practice(snapshots, moves, turns + 1, careful, interrupted, informed, lines, shares)


def fit(games: Sequence[Practice]) -> Model:
    snapshots = [snapshot for each in games for snapshot in each.snapshots]
    seats, length, sides = len(games[0].score_lines), _length(games), _sides(games)
    fades = [fading(length.turns_left(each.table), seats) for each in snapshots]
    absent = [0.0] * seats
    met = Counter(chain.from_iterable(each.features for each in snapshots))
    columns = {
        name: [
            fade * value
            for each, fade in zip(snapshots, fades, strict=True)
            for value in each.features.get(name, absent)
        ]
        for name, count in met.items()
        if count >= _RAREST_FEATURE * len(snapshots)
    }
    soon = [gain for each in snapshots for gain in each.gained_soon]
    rows = [len(each.snapshots) * seats for each in games]
    promise = stepwise(columns, soon, rows, _MOST_PROMISES, _SURENESS, YET_TO_MOVE)
    careful = [each for each in games if each.careful] or games
    forecasts = [one for each in careful for one in _forecasts(each, length, promise, sides)]
    return Model(
        length,
        promise,
        variance_per_turn(forecasts, len(careful)),
        sides,
        moves_per_turn=sum(each.moves for each in games) / sum(each.turns for each in games),
        interrupts=any(each.interrupted for each in games),
        informed=games[0].informed,
    )


def _forecasts(
    practice: Practice, length: Length, promise: Features, sides: Sequence[Sequence[int]]
) -> Iterator[Forecast]:
    scores = [practice.score_lines[side[0]][-1] for side in sides]
    wins = [sum(practice.shares[seat] for seat in side) for side in sides]
    for snapshot in practice.snapshots:
        left, leads = length.turns_left(snapshot.table), list(snapshot.scores)
        for name, weight in promise.items():
            for seat, value in enumerate(snapshot.features.get(name, ())):
                leads[seat] += fading(left, len(leads)) * weight * value
        yield Forecast(
            left, [fmean([leads[seat] for seat in side]) for side in sides], scores, wins
        )


def _length(games: Sequence[Practice]) -> Length:
    snapshots = [snapshot for each in games for snapshot in each.snapshots]
    longest = max(each.turns for each in games)
    if not snapshots:
        return Length(longest, {}, 1, longest)
    tables, lefts = [each.table for each in snapshots], [each.turns_left for each in snapshots]
    columns = {name: _centred([each.get(name, 0) for each in tables]) for name in _names(tables)}
    rows = [len(each.snapshots) for each in games]
    weights = stepwise(columns, _centred(lefts), rows, _MOST_CLOCKS, _SURENESS)
    misses = [left - weighted(weights, table) for left, table in zip(lefts, tables, strict=True)]
    error = sqrt(fmean([miss**2 for miss in _centred(misses)]))
    return Length(fmean(misses), weights, max(1, error), longest)


def _sides(games: Sequence[Practice]) -> tuple[tuple[int, ...], ...]:
    alike: dict[object, list[int]] = {}
    for seat, lines in enumerate(zip(*(each.score_lines for each in games), strict=True)):
        alike.setdefault(lines, []).append(seat)
    return tuple(map(tuple, alike.values()))


def _names(rows: Sequence[Mapping[str, object]]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(rows)))


def _differences(by_seat: Sequence[Features]) -> dict[str, list[float]]:
    values = {name: [each.get(name, 0) for each in by_seat] for name in _names(by_seat)}
    return {name: _centred(each) for name, each in values.items() if min(each) < max(each)}


def _gains(before: Sequence[float], after: Sequence[float]) -> list[float]:
    return _centred([then - now for now, then in zip(before, after, strict=True)])


def _centred(values: Sequence[float]) -> list[float]:
    mean = sum(values) / len(values)
    return [value - mean for value in values]
