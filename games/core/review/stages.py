"""Decides what work to do next, from what has been found.

A seat's share of the work depends only on public counts and on its own decisions. So even the
noise in its verdict is the same, whatever the cards that it did not see.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby
from math import ceil

from games.core.contract import AnyGame
from games.core.review.decisions import PLAYED, Decision
from games.core.review.evidence import Evidence, Stage
from games.core.review.jobs import (
    Explain,
    FindDecision,
    Fit,
    Gauge,
    Job,
    Practise,
    Result,
    Task,
    Try,
    bundled,
    run_job,
)
from games.core.review.match import Match, Position
from games.core.review.model import Model

STAGES = len(Stage)
CHART_POINTS = 48

# Work is counted in moves. These are seconds at the game's `steady_speed`.
_SECONDS = {
    Stage.FIRST_PRACTICE: 0.6,
    Stage.FIRST_FIT: 0.05,
    Stage.GLANCE: 1.0,
    Stage.PRACTICE: 5.5,
    Stage.FIT: 0.25,
    Stage.SIFT: 9.0,
    Stage.SURVEY: 19.0,
    Stage.CHECK: 4.5,
    Stage.CONFIRM: 5.0,
}
_JOB_SECONDS = 0.12
_ROLLOUT_SECONDS = 0.007
_INFORMED_ROLLOUT_SECONDS = 0.0009
"""Every further turn adds noise, so a model that knows the game is asked sooner."""
_CLOSER_ROLLOUT_SECONDS = 0.004
_CHART_SHARE = 0.25
_OPENING_SHARE = 0.25
"""Of the chart's work. Any error in the opening chance would be called luck."""
_FEWEST_CHART_POINTS = 16
_CHART_WORLDS = 24
_FEWEST_WORLDS = 3
_SIFTING_WORLDS = 6
_MOST_WORLDS = 400
_MOST_SURVEY_WORLDS = 100
_MOST_PRACTICE_SPEED = 4000
"""A quick game needs no more practice than a slow one, and fitting to it is no quicker."""

Costed = Iterator[tuple[Task, float]]
Comparison = tuple[Decision, Sequence[int]]


def next_stage(match: Match, done: Sequence[Iterable[Result]]) -> list[Job]:
    """The jobs that follow the `done` stages, each of which is all its results, in any order.

    Jobs may run in any order, and in any process. There are none when the review is complete.
    """
    if len(done) >= STAGES:
        return []
    plan = _Plan(Evidence(match, done), Stage(len(done)))
    return bundled(plan.tasks(), _JOB_SECONDS * match.speed)


def progress(stages_done: int, share_of_next: float = 0) -> float:
    """How much of the work is behind, from 0 to 1."""
    seconds = [*_SECONDS.values(), 0]
    return (sum(seconds[:stages_done]) + share_of_next * seconds[stages_done]) / sum(seconds)


def model_of(match: Match, done: Sequence[Iterable[Result]]) -> Model:
    """That of a complete review, for the next one with these components, seats and options."""
    return Evidence(match, done).model


def horizon(match: Match, model: Model) -> int:
    """The turns of a rollout in the survey."""
    a_second = match.speed / model.moves_per_turn
    if model.informed:
        wanted = _INFORMED_ROLLOUT_SECONDS * a_second
    else:
        wanted = max(match.seats + 1, _ROLLOUT_SECONDS * a_second)
    # At full effort, so that less effort measures the same thing with more noise.
    seconds = _SECONDS[Stage.SURVEY] / max(1, len(match.positions) - 1)
    return max(1, int(min(wanted, seconds * a_second / (2 * _FEWEST_WORLDS))))


def run_stages(game: AnyGame, match: Match) -> Iterator[list[list[Result]]]:
    """Do all the work here, yielding the stages that are done after each."""
    done: list[list[Result]] = []
    while jobs := next_stage(match, done):
        done = [*done, [run_job(game, job) for job in jobs]]
        yield done


class _Plan:
    def __init__(self, evidence: Evidence, stage: Stage) -> None:
        self.evidence, self.stage, self.match = evidence, stage, evidence.match
        self.moves = _SECONDS[stage] * self.match.speed * self.match.effort
        self.positions = {each.moment: each for each in self.match.positions}
        self.moves_by = Counter(each.seat for each in self.match.positions if each.seat is not None)

    def tasks(self) -> Costed:
        match self.stage:
            case Stage.FIRST_PRACTICE:
                finding = ((FindDecision(each), 3) for each in self.match.positions[:-1])
                return chain(self._practice(), finding)
            case Stage.PRACTICE:
                return self._practice()
            case Stage.FIRST_FIT | Stage.FIT:
                return self._fit()
            case Stage.GLANCE:
                return chain(self._gauge(), self._glance())
            case Stage.SIFT:
                return self._sift()
            case Stage.SURVEY:
                return chain(self._gauge(), self._survey())
            case _:
                return self._closer_look()

    def _practice(self) -> Costed:
        if self.match.model:
            return
        share = min(1, _MOST_PRACTICE_SPEED / self.match.speed)
        size = _JOB_SECONDS * self.match.speed
        count = ceil(self.moves / size)
        moves = share * self.moves / count
        if self.stage is Stage.PRACTICE:
            # A job plays whole games, so with long ones it overruns and fewer are needed.
            first = self.evidence.found(list, Stage.FIRST_PRACTICE)
            lengths = [each.moves for games in first for each in games]
            length = sum(lengths) / len(lengths)
            count, moves = ceil(share * self.moves / length), 1
            size = length / share
        for number in range(count):
            seed = f"{self.stage.name}:{number}"
            yield Practise(self.match.seats, self.match.options, seed, moves), size

    def _fit(self) -> Costed:
        if not self.match.model:
            played = self.evidence.found(list, Stage.FIRST_PRACTICE, Stage.PRACTICE)
            yield Fit(list(chain.from_iterable(played))), 0

    def _gauge(self) -> Costed:
        for position in self._starts(of_rounds=True):
            yield Gauge(self.evidence.model, position), self._rollout_cost(0)

    def _glance(self) -> Costed:
        """The chart is the model's alone, and moves are tried only to the end of the turn."""
        yield from self._chart(self.moves / 3, turns=0)
        for seat, decisions in enumerate(self.evidence.decisions):
            moves = self._share(seat) * self.moves * 2 / 3
            yield from self._compare_some(_against_usual(decisions, {}), 1, moves)

    def _sift(self) -> Costed:
        """It only names suspects, so it had better see every move, if not far ahead."""
        for seat, decisions in enumerate(self.evidence.decisions):
            every = [(each, range(len(each.actions))) for each in decisions]
            turns, moves = horizon(self.match, self.evidence.model), self._share(seat) * self.moves
            while turns > 1 and self._worlds(moves, every, turns) < _SIFTING_WORLDS:
                turns -= 1
            yield from self._compare_some(every, turns, moves)

    def _survey(self) -> Costed:
        """Its worlds are fresh, so that its gaps add up without the bias of having been picked."""
        turns, stakes = horizon(self.match, self.evidence.model), self.evidence.stakes
        yield from self._chart(self.moves * _CHART_SHARE, max(1, turns // 2))
        improvements = self.evidence.improvements()
        for seat, decisions in enumerate(self.evidence.decisions):
            moves = self._share(seat) * self.moves * (1 - _CHART_SHARE)
            staked = [
                (each, stakes[each[0].moment]) for each in _against_usual(decisions, improvements)
            ]
            cost = sum(stake * self._cost_of([each], turns) for each, stake in staked)
            for each, stake in staked:
                worlds = round(stake * min(_MOST_SURVEY_WORLDS, moves / cost))
                yield from self._compare([each], turns, max(1, worlds))

    def _closer_look(self) -> Costed:
        """It goes further ahead, in fresh worlds, lest the model or a lucky guess be believed."""
        model, match = self.evidence.model, self.match
        affordable = int(_CLOSER_ROLLOUT_SECONDS * match.speed / model.moves_per_turn)
        turns = max(match.seats + 1, horizon(match, model) + 2, affordable)
        for mistakes, best in self.evidence.suspects(self.stage):
            pairs = [(gap.decision, (PLAYED, gap.action)) for gap in mistakes + best]
            worlds = self._worlds(self.moves / self.match.seats, pairs, turns, _MOST_WORLDS)
            yield from self._compare(pairs, turns, max(2, worlds))
            if self.stage is Stage.CONFIRM:
                for gap in mistakes + best:
                    action = gap.action if gap in mistakes else PLAYED
                    if gap.decision.actions[action] is not None:
                        yield Explain(self.positions[gap.decision.moment], gap.decision, action), 3

    def _chart(self, moves: float, turns: int) -> Costed:
        """From the starts of turns. Rollouts end with a round, or whoever moved last would lead."""
        seats, whole_round = self.match.seats, turns > 0
        cost = self._rollout_cost(turns + whole_round * seats / 2)
        at_opening = moves * _OPENING_SHARE * whole_round
        moves -= at_opening
        points = max(_FEWEST_CHART_POINTS, min(CHART_POINTS, moves / cost / _CHART_WORLDS))
        starts = self._starts(of_rounds=not whole_round)
        shown = starts[:: ceil(len(starts) / points) or 1]
        for position in shown:
            count = min(_MOST_SURVEY_WORLDS, int(moves / len(shown) / cost))
            if position is shown[0]:
                count = min(_MOST_WORLDS, count + int(at_opening / cost))
            # Each seat's knowledge counts alike, if there is time for them all.
            worlds = range(count - count % seats or count or 1)
            # One seed for every point, so that the line does not jitter.
            task = Try(self.evidence.model, position, None, {PLAYED: None}, turns, "chart", worlds)
            yield from self._split(replace(task, whole_round=whole_round), cost)

    def _starts(self, of_rounds: bool) -> list[Position]:
        """Of turns, or of rounds."""
        runs = groupby(self.match.positions[:-1], lambda each: each.turn[of_rounds:])
        return [next(run) for _, run in runs]

    def _compare_some(self, comparisons: Sequence[Comparison], turns: int, moves: float) -> Costed:
        """As many as these moves allow, evenly spread."""
        some = comparisons[:: ceil(self._cost_of(comparisons, turns) / max(1, moves)) or 1]
        return self._compare(some, turns, max(1, self._worlds(moves, some, turns)))

    def _compare(self, comparisons: Sequence[Comparison], turns: int, worlds: int) -> Costed:
        for decision, places in comparisons:
            task = Try(
                self.evidence.model,
                self.positions[decision.moment],
                decision.seat,
                {place: decision.actions[place] for place in places},
                turns,
                f"{self.stage.name}:{decision.moment}",
                range(worlds),
            )
            yield from self._split(task, len(places) * self._rollout_cost(turns))

    def _split(self, task: Try, cost_of_a_world: float) -> Costed:
        step = max(1, int(_JOB_SECONDS * self.match.speed / cost_of_a_world))
        for start in range(0, len(task.worlds), step):
            worlds = task.worlds[start : start + step]
            yield replace(task, worlds=worlds), cost_of_a_world * len(worlds)

    def _share(self, seat: int) -> float:
        return self.moves_by[seat] / max(1, self.moves_by.total())

    def _rollout_cost(self, turns: float) -> float:
        """In moves. The first turn is half over, and dealing and scoring cost a little too."""
        model = self.evidence.model
        scoring = self.match.seats * (1 if model.informed else 0.5)
        return max(0, turns - 0.5) * model.moves_per_turn + 1 + scoring

    def _cost_of(self, comparisons: Sequence[Comparison], turns: int) -> float:
        return sum(len(places) for _, places in comparisons) * self._rollout_cost(turns)

    def _worlds(
        self,
        moves: float,
        comparisons: Sequence[Comparison],
        turns: int,
        most: int = _MOST_SURVEY_WORLDS,
    ) -> int:
        return max(0, min(most, int(moves / max(1, self._cost_of(comparisons, turns)))))


def _against_usual(
    decisions: Iterable[Decision], improvements: Mapping[int, int]
) -> list[Comparison]:
    """Each move played with `steady`'s and with any improvement on that, unless all are one."""
    places = (
        (each, sorted({PLAYED, each.usual, improvements.get(each.moment, PLAYED)}))
        for each in decisions
    )
    return [each for each in places if len(each[1]) > 1]
