"""Guesses each seat's chance of winning where a rollout stops."""

from math import sqrt
from statistics import fmean

from games.core.contract import AnyGame
from games.core.records import record
from games.core.review.features import Features, seat_features, source_of, table_features
from games.core.review.regression import weighted
from games.core.review.spread import race
from games.core.state import GameState

ROUNDS_AHEAD = 4

Chances = tuple[float, ...]


@record
class Length:
    """How many turns a game has left."""

    base: float
    weights: dict[str, float]
    least: float
    """It is never thought nearer its end than the error of this guess."""
    most: float

    def turns_left(self, table: Features) -> float:
        return max(self.least, min(self.most, self.base + weighted(self.weights, table)))


@record
class Model:
    """A final score is today's, plus what the seat's features promise, plus noise for each turn.

    A game's own `expected_scores` take the place of today's, and of nearly all the features.
    """

    length: Length
    promise: dict[str, float]
    """The points that one more of a feature brings in the next `ROUNDS_AHEAD` rounds."""
    variance_per_turn: float
    sides: tuple[tuple[int, ...], ...]
    """The seats that win or lose together."""
    moves_per_turn: float
    interrupts: bool
    """Whether `steady` ever moves unawaited. If not, rollouts save asking it."""
    informed: bool
    """The game gives `expected_scores`, so a rollout may stop much sooner."""

    def chances(self, game: AnyGame, state: GameState) -> Chances:
        if state.ended:
            return shares_of_the_win(game, state)
        public, scores = game.view(state, None), scores_of(game, state)
        left = self.length.turns_left(table_features(state, public, scores))
        features = seat_features(game, state, public, set(map(source_of, self.promise)))
        expected = self.informed and (game.expected_scores(public) or own_expectations(game, state))
        fade, bases = fading(left, state.seats), expected or scores
        leads = [
            fmean([bases[seat] + fade * weighted(self.promise, features[seat]) for seat in side])
            for side in self.sides
        ]
        chances = [0.0] * state.seats
        for side, each in zip(self.sides, race(leads, self.variance_per_turn * left), strict=True):
            for seat in side:
                chances[seat] = each / len(side)
        return tuple(chances)


def fading(turns_left: float, seats: int) -> float:
    """Near the end, there is less time to turn anything into points."""
    return sqrt(min(1, turns_left / (ROUNDS_AHEAD * seats)))


def own_expectations(game: AnyGame, state: GameState) -> list[float] | None:
    """Each seat's `expected_scores` for itself, where a spectator could not tell."""
    found = []
    for seat in range(state.seats):
        if not (expected := game.expected_scores(game.view(state, seat))):
            return None
        found.append(expected[seat])
    return found


def scores_of(game: AnyGame, state: GameState) -> list[int]:
    return [each.score for each in sorted(game.standings(state), key=lambda each: each.seat)]


def shares_of_the_win(game: AnyGame, state: GameState) -> Chances:
    winners = [each.seat for each in game.standings(state) if each.rank == 1]
    return tuple((seat in winners) / len(winners) for seat in range(state.seats))
