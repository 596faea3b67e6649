"""How fast the engines play at random, and how long `strong` thinks: see docs/build/bots.md."""

import statistics
import time
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Annotated, Any

import typer

from games import GAMES
from games.core import AnyGame, Bot, Offer, play_out, random_bot
from games.core.playout import fill_at_random

RANDOM_SECONDS = 2


def play(game: AnyGame, bots: list[Bot[Any, Any]], number: int) -> int:
    state, _ = game.setup(len(bots), f"{number:032x}")
    return sum(1 for _ in play_out(game, state, bots, Random(number)))


def with_views(game: AnyGame, number: int) -> int:
    return play(game, [random_bot] * min(game.seats), number)


def without_views(game: AnyGame, number: int) -> int:
    """As a rollout plays: an awaited seat takes any of its offers."""
    (state, _), rng, actions = game.setup(min(game.seats), f"{number:032x}"), Random(number), 0
    while waiting := game.waiting(state):
        offers = game.offers(state, waiting[0])
        game.apply(state, waiting[0], fill_at_random(rng.choice(offers), rng), offers)
        actions += 1
    return actions


def actions_a_second(game: AnyGame, play_one: Callable[[AnyGame, int], int]) -> float:
    began, actions, numbers = time.process_time(), 0, count()
    while (seconds := time.process_time() - began) < RANDOM_SECONDS:
        actions += play_one(game, next(numbers))
    return actions / seconds


def thinking_ms(game: AnyGame, seats: int, games: int) -> list[float]:
    """Of each decision at which `strong` is awaited and has a choice."""
    strong, steady, spent = game.bots()["strong"], game.bots()["steady"], []

    def timed(view: Any, offers: Sequence[Offer[Any]], rng: Random) -> Any:
        began = time.process_time()
        action = strong(view, offers, rng)
        if (len(offers) > 1 or offers[0].pick) and not all(offer.anytime for offer in offers):
            spent.append(1000 * (time.process_time() - began))
        return action

    for number in range(games):
        play(game, [timed, *[steady] * (seats - 1)], number)
    return spent


def main(games: Annotated[int, typer.Option(min=1, help="At each seat count.")] = 5) -> None:
    for game in GAMES.values():
        bare, viewed = (actions_a_second(game, way) for way in (without_views, with_views))
        print(f"{game.name}: {bare:,.0f} random actions a second, {viewed:,.0f} with views")
        for seats in sorted({min(game.seats), max(game.seats)}):
            spent = thinking_ms(game, seats, games)
            print(f"  {seats} seats: {statistics.mean(spent):.1f} ms, at most {max(spent):.0f} ms")


if __name__ == "__main__":
    typer.run(main)
