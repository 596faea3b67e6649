"""Turns what has been found into a review."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean
from typing import Any

from games.core.records import record, to_data
from games.core.review.decisions import PLAYED
from games.core.review.evidence import LEAST_STAKE, Evidence, Gap, Stage
from games.core.review.jobs import Explained, Gauged, Result
from games.core.review.luck import everyones_choices
from games.core.review.match import Match
from games.core.review.stages import progress
from games.core.teaching import Reason

SURENESS = 2.5
"""A gap of fewer standard errors than this is noise."""
_SURENESS_OF_PRAISE = 1
LEAST_LOSS = 0.02
"""A smaller loss or gain is not worth a mention, however sure. Partners each have half of it."""
_MOST_CREDIT = 0.03
"""For one gain, beyond its noise. One great move must not excuse a game of poor ones."""
FEWEST_JUDGED = 12
"""However soon a game was decided, this many of a seat's moves are judged, if it made so many."""
_DIGITS = 6


@record
class TurningPoint:
    moment: int
    """The replay's moment just before the move."""
    played: dict[str, Any]
    better: dict[str, Any]
    loss: float
    reason: Reason
    """It speaks for the better move."""


@record
class BestMove:
    moment: int
    played: dict[str, Any]
    gain: float
    """Over the next best move that was tried."""
    reason: Reason


@record
class Judged:
    moment: int
    loss: float


@record
class SeatReview:
    """Figures are shares of the win, so each of two partners has half of their side's."""

    seat: int
    partners: tuple[int, ...]
    opening: float
    result: float
    luck: float
    choices: float
    """What everyone's choices did for this seat, against `steady`'s in their place."""
    own_choices: float
    """What the seat's own did, judged only on what it knew."""
    noise: float
    """The standard error of `choices`, and so of `luck`."""
    loss_per_decision: float
    decisions: tuple[Judged, ...]
    """Those made once the game was all but decided are left out."""
    best_move: BestMove | None
    turning_points: tuple[TurningPoint, ...]
    """The greatest loss first."""


@record
class ChartPoint:
    moment: int
    chances: tuple[float, ...]


@record
class Review:
    progress: float
    """It is 1 when the review is complete. Until then it is rough, and has no turning points."""
    chart: tuple[ChartPoint, ...]
    seats: tuple[SeatReview, ...]
    """Empty, like the chart, until the first results."""


def assemble(match: Match, done: Sequence[Iterable[Result]]) -> Review:
    evidence = Evidence(match, done)
    if not evidence.has(Stage.GLANCE):
        return Review(progress(len(done)), (), ())
    verdict = _Verdict(evidence)
    return Review(progress(len(done)), verdict.chart, tuple(map(verdict.seat, range(match.seats))))


class _Verdict:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.match = evidence, evidence.match
        # Later stages pick what they look at, so only this one's gaps add up without bias.
        self.stage = Stage.SURVEY if evidence.has(Stage.SURVEY) else Stage.GLANCE
        self.surveyed = evidence.gaps(self.stage)
        self.to_usual = [
            [gap for gap in gaps if gap.action == gap.decision.usual] for gaps in self.surveyed
        ]
        self.checked = evidence.gaps(Stage.CHECK, Stage.CONFIRM)
        self.confirming = evidence.gaps(Stage.CONFIRM)
        self.reasons = {
            (each.moment, each.action): each.reason
            for each in evidence.found(Explained, Stage.CONFIRM)
        }
        self.chart = self._chart()
        line = {each.moment: each.chances for each in evidence.found(Gauged, self.stage)}
        line[self.chart[-1].moment] = self.match.results
        worlds, sides = evidence.worlds(self.stage), evidence.model.sides
        self.choices = everyones_choices(self.to_usual, worlds, sides, self.chart[0].chances, line)

    def seat(self, seat: int) -> SeatReview:
        opening, result = self.chart[0].chances[seat], self.match.results[seat]
        side = next(side for side in self.evidence.model.sides if seat in side)
        least = LEAST_LOSS / len(side)
        mistakes = [gap for gap in self._sure_gaps(seat, SURENESS) if gap.mean >= least]
        mistakes.sort(key=lambda gap: -gap.mean)
        decisions, choices = self._losses(seat, mistakes), round(self.choices[seat].mean, _DIGITS)
        return SeatReview(
            seat=seat,
            partners=tuple(other for other in side if other != seat),
            opening=opening,
            result=result,
            luck=result - opening - choices,
            choices=choices,
            own_choices=round(0.0 - sum(gap.mean for gap in self.to_usual[seat]), _DIGITS),
            noise=round(sqrt(self.choices[seat].variance), _DIGITS),
            loss_per_decision=round(fmean([each.loss for each in decisions] or [0]), _DIGITS),
            decisions=decisions,
            best_move=self._best_move(seat, least),
            turning_points=self._turning_points(mistakes),
        )

    def _chart(self) -> tuple[ChartPoint, ...]:
        points = [
            ChartPoint(
                moment,
                tuple(
                    round(fmean([world[PLAYED][seat] for world in worlds]), _DIGITS)
                    for seat in range(self.match.seats)
                ),
            )
            for moment, worlds in self.evidence.worlds(self.stage, for_chart=True).items()
        ]
        return *points, ChartPoint(self.match.positions[-1].moment, self.match.results)

    def _sure_gaps(self, seat: int, sureness: float) -> list[Gap]:
        """Each as the last stage measured it, less what noise adds to a gap that is kept."""
        checked = {gap.decision.moment: gap for gap in self.checked[seat]}
        return [
            replace(gap, mean=gap.mean - gap.error**2 / gap.mean)
            for gap in self.confirming[seat]
            if abs((both := checked[gap.decision.moment]).mean) > sureness * both.error
            and both.mean * gap.mean > 0
            and abs(gap.mean) > gap.error
        ]

    def _losses(self, seat: int, mistakes: Sequence[Gap]) -> tuple[Judged, ...]:
        """Losses too small to be sure of one by one count as far as their sum is beyond noise.

        Gains count against them in that sum. Clipping each would turn noise into loss.
        """
        losses = {gap.decision.moment: gap.mean for gap in mistakes}
        judged = self._open_moments(seat) | losses.keys()
        # An improvement on `steady`'s move takes its place.
        gaps = sorted(self.surveyed[seat], key=lambda gap: gap.action != gap.decision.usual)
        by_moment = {gap.decision.moment: gap for gap in gaps}
        small = [by_moment[each] for each in sorted(judged & by_moment.keys() - losses.keys())]
        total = sum(max(gap.mean, -_MOST_CREDIT - SURENESS * gap.error) for gap in small)
        variance = sum(gap.error**2 for gap in small)
        if total > sqrt(variance):
            share = (total - variance / total) / sum(max(0, gap.mean) for gap in small)
            losses |= {gap.decision.moment: share * max(0, gap.mean) for gap in small}
        return tuple(Judged(each, round(losses.get(each, 0.0), _DIGITS)) for each in sorted(judged))

    def _open_moments(self, seat: int) -> set[int]:
        """Little can be lost in a decided game, so its moves would flatter whoever lost first."""
        stakes = self.evidence.stakes
        moments = [each.moment for each in self.evidence.decisions[seat]]
        moments.sort(key=lambda moment: -stakes[moment])
        return {*moments[:FEWEST_JUDGED], *(each for each in moments if stakes[each] > LEAST_STAKE)}

    def _turning_points(self, mistakes: Sequence[Gap]) -> tuple[TurningPoint, ...]:
        """Where it would have been better to wait, there is no move to show."""
        points = [
            TurningPoint(
                gap.decision.moment,
                to_data(gap.decision.actions[PLAYED]),
                to_data(gap.decision.actions[gap.action]),
                round(gap.mean, _DIGITS),
                reason,
            )
            for gap in mistakes
            if (reason := self.reasons.get((gap.decision.moment, gap.action)))
        ]
        return tuple(points)

    def _best_move(self, seat: int, least: float) -> BestMove | None:
        for gap in self._sure_gaps(seat, _SURENESS_OF_PRAISE):
            moment, played = gap.decision.moment, gap.decision.actions[PLAYED]
            if -gap.mean >= least and (reason := self.reasons.get((moment, PLAYED))):
                return BestMove(moment, to_data(played), round(-gap.mean, _DIGITS), reason)
        return None
