"""What the finished stages have found, and how far it can be trusted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property
from math import ceil, sqrt
from statistics import fmean
from typing import Any

from games.core.records import record
from games.core.review.decisions import PLAYED, Decision
from games.core.review.jobs import Result, Tried
from games.core.review.match import Match
from games.core.review.model import Chances, Model

# A few worlds can agree by chance, so a gap's variance leans on that of the seat's other gaps.
_BORROWED_WORLDS = 2
LEAST_STAKE = 0.15
"""With less, the game is all but decided: at two sides, a chance is within 0.04 of none or all."""
_SURENESS_OF_IMPROVEMENT = 2
_LEAST_IMPROVEMENT = 0.005

Worlds = list[dict[int, Chances]]


class Stage(IntEnum):
    FIRST_PRACTICE = 0
    FIRST_FIT = 1
    GLANCE = 2
    PRACTICE = 3
    FIT = 4
    SIFT = 5
    SURVEY = 6
    CHECK = 7
    CONFIRM = 8


_KEPT = {Stage.CHECK: (7, 2), Stage.CONFIRM: (3, 1)}
"""How many of a seat's likely mistakes, and of its likely best moves, each stage looks at.
With less effort it looks at fewer."""


@record
class Gap:
    """By how much another action beat the one played, for the seat that chose."""

    decision: Decision
    action: int
    mean: float
    error: float


class Evidence:
    def __init__(self, match: Match, done: Sequence[Iterable[Result]]) -> None:
        self.match = match
        self._findings = [
            [
                finding
                for result in sorted(results, key=lambda result: result.number)
                for finding in result.findings
            ]
            for results in done
        ]

    def has(self, stage: Stage) -> bool:
        return stage < len(self._findings)

    def found(self, kind: type, *stages: Stage) -> list[Any]:
        findings = (each for stage in filter(self.has, stages) for each in self._findings[stage])
        return [each for each in findings if isinstance(each, kind)]

    @cached_property
    def model(self) -> Model:
        return self.match.model or self.found(Model, Stage.FIRST_FIT, Stage.FIT)[-1]

    @cached_property
    def decisions(self) -> list[list[Decision]]:
        """By seat."""
        every = self.found(Decision, Stage.FIRST_PRACTICE)
        return [[each for each in every if each.seat == seat] for seat in range(self.match.seats)]

    @cached_property
    def stakes(self) -> dict[int, float]:
        """By moment, how open the game was for the seat that chose, from `LEAST_STAKE` to 1.

        What a move gains or loses, and the noise in measuring it, both shrink with this.
        """
        worlds, found = self.worlds(Stage.SIFT), {}
        for decisions in self.decisions:
            stake = 1.0
            for each in decisions:
                # One that there was no time to sift takes after the one before.
                if each.moment in worlds:
                    stake = _stake(each.seat, worlds[each.moment], self.model.sides)
                found[each.moment] = stake
        return found

    def worlds(self, *stages: Stage, for_chart: bool = False) -> dict[int, Worlds]:
        """By moment. The chart's worlds are those in which nothing was compared."""
        worlds = defaultdict[int, Worlds](list)
        for tried in self.found(Tried, *stages):
            if (len(tried.worlds[0]) == 1) == for_chart:
                worlds[tried.moment] += tried.worlds
        return dict(worlds)

    def gaps(self, *stages: Stage) -> list[list[Gap]]:
        """By seat. Nothing of one seat's depends on another's, whose cards it did not see."""
        worlds = self.worlds(*stages)
        return [_gaps(decisions, worlds, self.stakes) for decisions in self.decisions]

    def improvements(self) -> dict[int, int]:
        """By moment, an action that seemed better than `steady`'s in the sifting, if any did.

        The move played is never one, or it could not count as a gain on `steady`'s.
        """
        worlds, found = self.worlds(Stage.SIFT), {}
        for decisions in self.decisions:
            gaps = _gaps(decisions, worlds, self.stakes, over_usual=True)
            for gap in sorted(gaps, key=_at_least):
                if gap.mean - _SURENESS_OF_IMPROVEMENT * gap.error > _LEAST_IMPROVEMENT:
                    found[gap.decision.moment] = gap.action
        return found

    def suspects(self, stage: Stage) -> list[tuple[list[Gap], list[Gap]]]:
        """By seat, the likeliest mistakes and best moves that this stage is to look at."""
        seen = (Stage.CHECK,) if stage is Stage.CONFIRM else (Stage.SIFT, Stage.SURVEY)
        kept = [ceil(count * sqrt(min(1, self.match.effort))) for count in _KEPT[stage]]
        return [_suspects(gaps, *kept) for gaps in self.gaps(*seen)]


def differences(worlds: Worlds, action: int, seat: int, base: int = PLAYED) -> list[float]:
    return [each[action][seat] - each[base][seat] for each in worlds if action in each]


def _stake(seat: int, worlds: Worlds, sides: Sequence[Sequence[int]]) -> float:
    """A game that one move wins and another loses is wide open, so all chances between count."""
    partners = next(len(side) for side in sides if seat in side)
    chances = [partners * fmean([each[action][seat] for each in worlds]) for action in worlds[0]]
    closest, even = min(max(0.5, min(chances)), max(chances)), 1 / max(2, len(sides))
    return max(LEAST_STAKE, min(1, closest * (1 - closest) / (even * (1 - even))))


def _gaps(
    decisions: list[Decision],
    worlds: dict[int, Worlds],
    stakes: dict[int, float],
    over_usual: bool = False,
) -> list[Gap]:
    measured = []
    for decision in decisions:
        base, tried = decision.usual if over_usual else PLAYED, worlds.get(decision.moment, [])
        for action in range(1, len(decision.actions)):
            if action != base and (found := differences(tried, action, decision.seat, base)):
                mean = fmean(found)
                squares = sum((each - mean) ** 2 for each in found)
                measured.append((decision, action, len(found), mean, squares))
    typical = _typical_variance([(stakes[each[0].moment], *each[2:]) for each in measured])
    gaps = []
    for decision, action, count, mean, squares in measured:
        borrowed = _BORROWED_WORLDS * typical * stakes[decision.moment] ** 2
        error = sqrt((squares + borrowed) / (count - 1 + _BORROWED_WORLDS) / count)
        gaps.append(Gap(decision, action, mean, error))
    return gaps


def _typical_variance(measured: Sequence[tuple[float, int, float, float]]) -> float:
    """At a stake of 1, from each gap's stake, count, mean and squares."""
    if free := sum(stake**2 * (count - 1) for stake, count, _, _ in measured):
        return sum(squares for *_, squares in measured) / free
    return sum(mean**2 for _, _, mean, _ in measured) / (
        sum(each[0] ** 2 for each in measured) or 1
    )


def _suspects(gaps: Iterable[Gap], mistakes: int, best: int) -> tuple[list[Gap], list[Gap]]:
    """Each move is held against the other move that seems best."""
    by_moment: dict[int, list[Gap]] = {}
    for gap in gaps:
        by_moment.setdefault(gap.decision.moment, []).append(gap)
    rivals = [max(each, key=_at_least) for each in by_moment.values()]
    worse = sorted((gap for gap in rivals if gap.mean > 0), key=_at_least, reverse=True)
    better = sorted((gap for gap in rivals if gap.mean < 0), key=lambda gap: gap.mean + gap.error)
    return worse[:mistakes], better[:best]


def _at_least(gap: Gap) -> float:
    return gap.mean - gap.error / 2
