"""Are Black Death's ratings and tracks fair, and is a game of the right length?

python -m benchmarks.black_death_balance [--games N] [--seats N] [--seed S] [--pack FILE]
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from random import Random
from statistics import quantiles

from app.library.packs.files import read_pack
from games import GAMES
from games.black_death.actions import Action, CardPlay, Rate
from games.black_death.cards import Card
from games.black_death.plays import card_of
from games.core import AnyGame, random_bot
from games.core.playout import ask

RATINGS = (Rate(2, 4), Rate(3, 3), Rate(4, 2))


@dataclass(slots=True)
class Results:
    entered: Counter[object] = field(default_factory=Counter)
    """With `won`, by rating and by track."""
    won: Counter[object] = field(default_factory=Counter)
    turns: list[int] = field(default_factory=list)
    plays: Counter[Card] = field(default_factory=Counter)
    phases: int = 0
    actions_in_phases: int = 0

    def share(self, entrant: object) -> str:
        games = max(self.entered[entrant], 1)
        share = self.won[entrant] / games
        return f"{share:.1%} ± {1.96 * sqrt(share * (1 - share) / games):.1%} of {games}"


def play(game: AnyGame, ratings: Sequence[Rate], rng: Random, results: Results) -> None:
    """A game between `steady` bots, which take their tracks at random."""
    steady = game.bots()["steady"]
    state, _ = game.setup(len(ratings), f"{rng.getrandbits(128):032x}")
    while not state.ended:
        # `steady` never interrupts, so only an awaited seat need be asked.
        seat = game.waiting(state)[0]
        action: Action = ask(game, state, seat, steady, rng)
        if isinstance(action, CardPlay):
            results.plays[card_of(action)] += 1
        results.actions_in_phases += not (state.window or state.creators)
        game.apply(state, seat, ratings[seat] if isinstance(action, Rate) else action)
    for seat, disease in enumerate(state.diseases):
        for entrant in ratings[seat], game.components.tracks[disease.track]:
            results.entered[entrant] += 1
            results.won[entrant] += seat == game.standings(state)[0].seat
    results.turns.append(state.rounds + 1)
    results.phases += state.rounds * state.seats + state.order.index(state.turn) + 1


def measure(game: AnyGame, seats: int, games: int, seed: int) -> Results:
    """The three ratings are dealt round the table as evenly as the seats allow."""
    results = Results()
    for number in range(games):
        rng = Random(f"{seed}:{number}")
        ratings = [RATINGS[(number + seat) % len(RATINGS)] for seat in range(seats)]
        rng.shuffle(ratings)
        play(game, ratings, rng, results)
    return results


def random_actions_a_second(game: AnyGame, seats: int, games: int) -> float:
    """As a look-ahead would play: offers and `apply`, with no views."""
    actions, rng, began = 0, Random(0), time.process_time()
    for number in range(games):
        state, _ = game.setup(seats, f"{number:032x}")
        while not state.ended:
            seat = game.waiting(state)[0]
            game.apply(state, seat, random_bot(None, game.offers(state, seat), rng))
            actions += 1
    return actions / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seats", type=int, default=3, choices=GAMES["black-death"].seats)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--pack", type=Path, help="measure a component pack")
    arguments = parser.parse_args()
    game = read_pack(arguments.pack, GAMES).rules if arguments.pack else GAMES["black-death"]
    games, seats = arguments.games, arguments.seats
    results = measure(game, seats, games, arguments.seed)

    print("Wins by Virulence/Mortality (target at three seats 25-42%; ± is a 95% interval)")
    for rating in RATINGS:
        print(f"  {rating.virulence}/{rating.mortality}  {results.share(rating)}")
    print(f"Wins by track (target at most {1 / seats + 0.05:.1%})")
    for track in game.components.tracks:
        print(f"  {track.emblem:8}{track.edge:11}{results.share(track)}")
    low, median, high = quantiles(results.turns, n=4)
    print(f"Turns: median {median:g} (target 8-15), quartiles {low:g} and {high:g}")
    print(f"Actions in a phase: {results.actions_in_phases / results.phases:.1f}")
    print("Plays of each copy of a card in 100 games")
    for card, copies in Counter(game.components.deck()).items():
        print(f"  {card:16}{100 * results.plays[card] / copies / games:5.1f}")
    print(f"Random actions a second of CPU: {random_actions_a_second(game, seats, 20):,.0f}")


if __name__ == "__main__":
    main()
