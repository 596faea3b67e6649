"""Many games between bots, summed up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from games.core.contract import AnyGame
from games.core.errors import BadSetup
from games.core.playout import play_out, random_bot


@dataclass(slots=True)
class Tally:
    wins: list[float]
    """One number for each listed bot. A shared win is split."""
    games: int = 0
    actions: int = 0
    endings: Counter[str] = field(default_factory=Counter)


def simulate(
    game: AnyGame,
    levels: Sequence[str],
    games: int,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
) -> Tally:
    """Play one listed bot a seat. They move round by a seat each game, and seat 0 starts."""
    known = {**game.bots(), "random": random_bot}
    for level in levels:
        if level not in known:
            raise BadSetup(f'There is no bot "{level}". Bots: {", ".join(known)}.')
    tally = Tally(wins=[0.0] * len(levels))
    for number in range(games):
        rng = Random(f"{seed}:{number}")
        state, _ = game.setup(len(levels), f"{rng.getrandbits(128):032x}", options, first=0)
        entrants = [(seat + number) % len(levels) for seat in range(len(levels))]
        bots = [known[levels[entrant]] for entrant in entrants]
        tally.actions += sum(1 for _ in play_out(game, state, bots, rng))
        winners = [standing.seat for standing in game.standings(state) if standing.rank == 1]
        for seat in winners:
            tally.wins[entrants[seat]] += 1 / len(winners)
        tally.games += 1
        tally.endings[state.ended] += 1
    return tally
