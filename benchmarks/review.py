"""Whether the review is right, and how long it takes: see docs/build/reviews.md."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import cache
from itertools import count, islice, pairwise
from math import ceil, sqrt
from random import Random
from statistics import fmean, median, stdev
from typing import Annotated, Any

import typer

from games import GAMES
from games.core import AnyGame, play_out, to_data
from games.core.playout import ask
from games.core.review import (
    Match,
    Position,
    Result,
    Review,
    assemble,
    model_of,
    next_stage,
    run_job,
    run_stages,
)
from games.core.review.decisions import PLAYED, decision_at
from games.core.review.evidence import Stage, differences
from games.core.review.jobs import Try
from games.core.review.model import Model, shares_of_the_win
from games.core.review.rollouts import try_actions
from games.core.review.stages import horizon
from games.core.simulation import bots_called
from tests.games.probes import all_probes

LEVELS = "random", "easy", "steady", "strong"
LEAST_BLUNDER = 0.2
CHEAP_GAMES = 12
"""So many are played to check the model, for each that another part reviews."""
PAIRED_WORLDS = 60
"""For each game and pair of levels, shared among the positions at which they differ."""
TO_THE_END = 10_000
# Student's t for a 95% interval, by the most degrees of freedom that each is used for.
T_95 = {1: 12.71, 2: 4.3, 3: 3.18, 4: 2.78, 5: 2.57, 7: 2.45, 10: 2.31, 15: 2.2, 30: 2.12}


class Part(StrEnum):
    CALIBRATION = "calibration"
    PAIRED = "paired"
    RANKING = "ranking"
    BLUNDERS = "blunders"
    SECRETS = "secrets"
    TIMES = "times"


def played_on(
    game: AnyGame, state: Any, levels: Sequence[str], rng: Random, moment: int = 0
) -> list[Position]:
    positions: list[Position] = []
    before = game.save(state)
    for move in play_out(game, state, bots_called(game, levels), rng):
        positions.append(Position(moment + len(positions), before, move.seat, to_data(move.action)))
        before = game.save(state)
    return [*positions, Position(moment + len(positions), before)]


def played(game: AnyGame, levels: Sequence[str], seed: str) -> list[Position]:
    rng = Random(seed)
    state, _ = game.setup(len(levels), f"{rng.getrandbits(128):032x}")
    return played_on(game, state, levels, rng)


@cache
def model_for(game: AnyGame) -> Model:
    """At two seats and full effort, as any review fits it."""
    match = Match.of(game, {}, played(game, ["steady"] * 2, "")[-1:])
    *_, done = islice(run_stages(game, match), Stage.FIT + 1)
    return model_of(match, done)


def reviewed(game: AnyGame, positions: Sequence[Position], effort: float) -> Review:
    match = Match.of(game, {}, positions, effort, model_for(game))
    *_, done = run_stages(game, match)
    return assemble(match, done)


def spelt(values: Sequence[float], digits: int = 2) -> str:
    """The mean, with its 95% interval."""
    if len(values) < 2:
        return f"{fmean(values):.{digits}f}" if values else "none"
    t = next((each for most, each in T_95.items() if len(values) - 1 <= most), 2.04)
    return f"{fmean(values):.{digits}f} ± {t * stdev(values) / sqrt(len(values)):.{digits}f}"


def true_loss(game: AnyGame, at: Position, instead: Any, seed: str, worlds: int) -> float:
    """By rollouts to the very end, in which the model has no say."""
    assert at.seat is not None
    actions, losses = [game.read_action(at.action), instead], []
    for world in range(worlds):
        state = game.load(at.state)
        made, other = try_actions(
            game, model_for(game), state, at.seat, actions, TO_THE_END, f"{seed}:{world}"
        )
        losses.append(other[at.seat] - made[at.seat])
    return fmean(losses)


def calibration(game: AnyGame, games: int, effort: float, seed: int) -> None:
    """How often the model's favourite wins, in games that it was not fitted to."""
    model, rng = model_for(game), Random(f"{seed}:calibration")
    by_round: list[list[tuple[float, float]]] = []
    for _ in range(games * CHEAP_GAMES):
        state, _ = game.setup(2, f"{rng.getrandbits(128):032x}")
        forecasts = dict[int, tuple[float, ...]]()
        for _ in play_out(game, state, bots_called(game, ["steady"] * 2), rng):
            if state.rounds and state.rounds not in forecasts and not state.ended:
                forecasts[state.rounds] = model.chances(game, state)
        wins = shares_of_the_win(game, state)
        by_round.append([(max(each), wins[each.index(max(each))]) for each in forecasts.values()])
    # The rounds are fixed, since a share of each game's own length would tell how it ended.
    usual = median(map(len, by_round))
    for share in 0.2, 0.5, 0.8:
        place = int(share * usual)
        said, won = zip(*(each[place] for each in by_round if len(each) > place), strict=True)
        print(f"  After round {place + 1}, favourites have {fmean(said):.2f} and win {spelt(won)}")


def paired(game: AnyGame, games: int, effort: float, seed: int) -> None:
    """Every level moves in the same positions, and is judged in the same worlds as the next."""
    bots, model = bots_called(game, LEVELS), model_for(game)
    losses: list[list[float]] = [[] for _ in pairwise(LEVELS)]
    for number in range(games):
        positions = played(game, ["steady"] * 2, f"{seed}:paired:{number}")
        turns, rng = horizon(Match.of(game, {}, positions), model), Random(f"{seed}:{number}")
        choices = []
        for at in positions:
            if at.seat is not None and decision_at(game, at):
                moves = [ask(game, game.load(at.state), at.seat, bot, rng) for bot in bots]
                # A level may take a name first, which is no answer to this question.
                if all(_is_judged(game, at, move) for move in moves):
                    choices.append((at, at.seat, moves))
        for weak, found in enumerate(losses):
            differing = [each for each in choices if each[2][weak] != each[2][weak + 1]]
            worlds, total = range(ceil(PAIRED_WORLDS / max(1, len(differing)))), 0.0
            for at, seat, moves in differing:
                both, lot = dict(enumerate(moves[weak : weak + 2])), f"{seed}:{number}:{at.moment}"
                tried = Try(model, at, seat, both, turns, lot, worlds).run(game)
                total += fmean(differences(tried.worlds, PLAYED + 1, seat))
            found.append(100 * total / len(choices))
    for (weaker, stronger), found in zip(pairwise(LEVELS), losses, strict=True):
        print(f"  {weaker} loses {spelt(found)}% more per decision than {stronger}")


def _is_judged(game: AnyGame, at: Position, move: Any) -> bool:
    return move is None or bool(decision_at(game, replace(at, action=to_data(move))))


def ranking(game: AnyGame, games: int, effort: float, seed: int) -> None:
    """Whole games of each other level against `steady`, reviewed as a user's would be."""
    lucks, claimed, found = [], [], []
    for level in "random", "easy", "strong":
        rows = []
        for number in range(games):
            levels, seat = [level, "steady"], number % 2
            positions = played(game, levels[::-1] if seat else levels, f"{seed}:{level}:{number}")
            seats = reviewed(game, positions, effort).seats
            weak = 1 - seat if level == "strong" else seat
            rows.append((seats[weak], seats[1 - weak]))
            for point in seats[weak].turning_points[:1]:
                better = game.read_action(point.better)
                found.append(true_loss(game, positions[point.moment], better, "audit", 16))
                claimed.append(point.loss)
        losses = [[100 * seat.loss_per_decision for seat in row] for row in rows]
        lucks += [weak.luck for weak, _ in rows]
        print(
            f"  {level} and steady: the weaker loses {spelt([each[0] for each in losses])}%"
            f" per decision and the stronger {spelt([each[1] for each in losses])}%,"
            f" difference {spelt([weak - strong for weak, strong in losses])};"
            f" right in {sum(weak > strong for weak, strong in losses)} games"
            f" and wrong in {sum(weak < strong for weak, strong in losses)}\n"
            f"    The weaker's luck {spelt([weak.luck for weak, _ in rows])},"
            f" choices {spelt([weak.choices for weak, _ in rows])},"
            f" own less the other's {spelt([a.own_choices - b.own_choices for a, b in rows])};"
            f" luck's share {luck_share([(weak.luck, weak.choices) for weak, _ in rows]):.0%}",
            flush=True,
        )
    print(f"  The weaker seat's luck in all {len(lucks)} games: {spelt(lucks)}")
    print(
        f"  {len(found)} first turning points claim {spelt(claimed)}, and cost {spelt(found)}:"
        f" too much by {spelt([said - cost for said, cost in zip(claimed, found, strict=True)])}"
    )


def luck_share(parts: Sequence[tuple[float, float]]) -> float:
    luck, choices = (sum(map(abs, each)) for each in zip(*parts, strict=True))
    return luck / (luck + choices)


def with_a_blunder(game: AnyGame, seed: str) -> tuple[list[Position], Position, float] | None:
    """A game of `steady`'s in whose second half one move is swapped for a much worse one."""
    positions, rng = played(game, ["steady"] * 2, seed), Random(seed)
    late = positions[len(positions) // 2 : -1]
    for at in rng.sample(late, min(len(late), 20)):
        if not (decision := decision_at(game, at)):
            continue
        sound, *others = decision.actions
        if (bad := rng.choice(others)) is None:
            continue
        blunder = replace(at, action=to_data(bad))
        # Cheap looks first, each in worlds of its own.
        for worlds in 3, 10, 50:
            loss = true_loss(game, blunder, sound, f"{seed}:{at.moment}:{worlds}", worlds)
            if loss < LEAST_BLUNDER:
                break
        else:
            # Having been picked for its size flatters it, so it is measured once more.
            cost = true_loss(game, blunder, sound, f"{seed}:{at.moment}:cost", 50)
            state = game.load(at.state)
            game.apply(state, decision.seat, bad)
            rest = played_on(game, state, ["steady"] * 2, rng, at.moment + 1)
            return [*positions[: at.moment], blunder, *rest], blunder, cost
    return None


def blunders(game: AnyGame, games: int, effort: float, seed: int) -> None:
    planted = filter(None, (with_a_blunder(game, f"{seed}:blunder:{each}") for each in count()))
    found, others = 0, []
    for positions, blunder, cost in islice(planted, games):
        seats = reviewed(game, positions, effort).seats
        points = {point.moment: point for seat in seats for point in seat.turning_points}
        named = points.pop(blunder.moment, None)
        found += named is not None
        verdict = f"put at {named.loss:.2f}" if named else "missed"
        print(f"  A blunder that cost {cost:.2f} was {verdict}", flush=True)
        for point in points.values():
            better = game.read_action(point.better)
            others.append(true_loss(game, positions[point.moment], better, "audit", 50))
    print(
        f"  Found {found} of {games}. {len(others)} other turning points,"
        f" of which {sum(each <= 0 for each in others)} cost nothing when played to the end."
    )


def secrets(game: AnyGame, games: int, effort: float, seed: int) -> None:
    probe, same = next(each for each in all_probes() if each.game.id == game.id), 0

    def scrambled(positions: list[Position], seat: int) -> Iterator[Position]:
        for position in positions[:-1]:
            state = game.load(position.state)
            probe.scramble(state, seat, Random(position.moment))
            state.chance.seed = "c" * 32
            yield replace(position, state=game.save(state))
        yield positions[-1]

    for number in range(games):
        positions, seat = played(game, ["easy"] * 2, f"{seed}:secrets:{number}"), number % 2
        first, second = (
            (each.decisions, each.own_choices, each.turning_points, each.best_move)
            for moments in (positions, list(scrambled(positions, seat)))
            for each in [reviewed(game, moments, effort).seats[seat]]
        )
        same += first == second
    print(f"  With unseen cards moved, {same} of {games} verdicts were the same to the last digit.")


def times(game: AnyGame, games: int, effort: float, seed: int) -> None:
    """The longest of ten games between beginners at a full table, with nothing fitted before."""
    seats = max(game.seats)
    tried = (played(game, ["easy"] * seats, f"{seed}:times:{each}") for each in range(10))
    match, done = Match.of(game, {}, max(tried, key=len), effort), list[list[Result]]()
    began, first, longest = time.process_time(), None, 0.0
    while jobs := next_stage(match, done):
        done.append([])
        for job in jobs:
            start = time.process_time()
            done[-1].append(run_job(game, job))
            longest = max(longest, time.process_time() - start)
        if (review := assemble(match, done)).seats:
            first = first or time.process_time() - began
    print(
        f"  {seats} seats, {len(match.positions) - 1} moves: first results in {first:.1f} s,"
        f" all in {time.process_time() - began:.1f} s, longest job {longest:.2f} s."
        f" Noise {fmean(each.noise for each in review.seats):.2f},"
        f" {sum(len(each.turning_points) for each in review.seats)} turning points,"
        f" {sum(bool(each.best_move) for each in review.seats)} best moves."
        f" Openings {', '.join(f'{each.opening:.2f}' for each in review.seats)}."
    )


PARTS = {
    Part.CALIBRATION: calibration,
    Part.PAIRED: paired,
    Part.RANKING: ranking,
    Part.BLUNDERS: blunders,
    Part.SECRETS: secrets,
    Part.TIMES: times,
}


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="All, if none is named.")] = None,
    game: Annotated[list[str] | None, typer.Option(help="Repeatable. All by default.")] = None,
    games: Annotated[int, typer.Option(min=1, help="For each pair of levels, or part.")] = 6,
    effort: Annotated[float, typer.Option(min=0.01, help="1 is a server's.")] = 0.15,
    seed: int = 0,
) -> None:
    for each in map(GAMES.__getitem__, game or GAMES):
        print(each.name)
        for part in parts or Part:
            began = time.process_time()
            PARTS[part](each, games, 1 if part is Part.TIMES else effort, seed)
            print(f"  ({part}: {time.process_time() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    typer.run(main)
