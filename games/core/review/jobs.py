"""The pieces of a review's work. Each depends only on what it holds, and on the rules."""

import pickle
from collections.abc import Iterable
from random import Random
from typing import Any, Protocol

from games.core.contract import AnyGame
from games.core.records import record
from games.core.review.decisions import Decision, decision_at
from games.core.review.fitting import Practice, fit, practise
from games.core.review.match import Position
from games.core.review.model import Chances, Model
from games.core.review.rollouts import try_actions
from games.core.teaching import Reason


class Task(Protocol):
    def run(self, game: AnyGame) -> Any: ...


@record
class Job:
    number: int
    """Its place in its stage."""
    tasks: tuple[Task, ...]


@record
class Result:
    number: int
    findings: tuple[Any, ...]


def run_job(game: AnyGame, job: Job) -> Result:
    return Result(job.number, tuple(task.run(game) for task in job.tasks))


def bundled(costed: Iterable[tuple[Task, float]], size: float) -> list[Job]:
    """Jobs that each cost about `size`. There is always one, though it may be empty."""
    bundles: list[list[Task]] = [[]]
    spent = 0.0
    for task, cost in costed:
        if bundles[-1] and spent + cost > size:
            bundles.append([])
            spent = 0
        bundles[-1].append(task)
        spent += cost
    return [Job(number, tuple(tasks)) for number, tasks in enumerate(bundles)]


@record
class Practise:
    seats: int
    options: dict[str, Any]
    seed: str
    moves: float
    """Whole games are played until they have had this many."""

    def run(self, game: AnyGame) -> list[Practice]:
        rng, games = Random(self.seed), list[Practice]()
        while sum(each.moves for each in games) < self.moves:
            games.append(practise(game, self.seats, self.options, rng))
        return games


@record
class Fit:
    games: list[Practice]

    def run(self, game: AnyGame) -> Model:
        return fit(self.games)


@record
class FindDecision:
    position: Position

    def run(self, game: AnyGame) -> Decision | None:
        return decision_at(game, self.position)


@record
class Gauged:
    moment: int
    chances: Chances


@record
class Gauge:
    """The model's word alone, on the game as it really stood."""

    model: Model
    position: Position

    def run(self, game: AnyGame) -> Gauged:
        state = game.load(self.position.state)
        return Gauged(self.position.moment, self.model.chances(game, state))


@record
class Tried:
    moment: int
    worlds: list[dict[int, Chances]]
    """In each world, the chances after each action, by its place in the decision."""


@record
class Try:
    model: Model
    position: Position
    seat: int | None
    """Whose knowledge the worlds agree with. With None, the seats take turns."""
    actions: dict[int, Any]
    turns: int
    seed: str
    worlds: range
    whole_round: bool = False

    def run(self, game: AnyGame) -> Tried:
        found, actions = [], list(self.actions.values())
        # It is much quicker than loading the saved state for each world.
        pickled = pickle.dumps(game.load(self.position.state))
        for world in self.worlds:
            state, seed = pickle.loads(pickled), f"{self.seed}:{world}"
            seat = world % state.seats if self.seat is None else self.seat
            chances = try_actions(
                game, self.model, state, seat, actions, self.turns, seed, self.whole_round
            )
            found.append(dict(zip(self.actions, chances, strict=True)))
        return Tried(self.position.moment, found)


@record
class Explained:
    moment: int
    action: int
    reason: Reason


@record
class Explain:
    position: Position
    decision: Decision
    action: int

    def run(self, game: AnyGame) -> Explained:
        state, seat = game.load(self.position.state), self.decision.seat
        view, offers = game.view(state, seat), game.offers(state, seat)
        reason = game.reason_for(view, offers, self.decision.actions[self.action])
        return Explained(self.position.moment, self.action, reason)
