"""Is Ten Days 'Til Doom fair, and is every card worth playing? Two seats throughout.

python -m benchmarks.ten_days_balance [--games N] [--seed S]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random

from games.core import Bot, Offer, play_out
from games.ten_days import TenDays
from games.ten_days.actions import Action, DiscardToMove, Play
from games.ten_days.bots.easy import easy
from games.ten_days.bots.steady import steady
from games.ten_days.cards import Card
from games.ten_days.view import TenDaysView


@dataclass(slots=True)
class Results:
    """From the side of the first-listed bot."""

    won: int = 0
    lost: int = 0
    tied: int = 0
    plays: Counter[Card] = field(default_factory=Counter)

    def __str__(self) -> str:
        decided = self.won + self.lost
        share = self.won / max(decided, 1)
        margin = 1.96 * sqrt(share * (1 - share) / max(decided, 1))
        return f"{share:.1%} ± {margin:.1%} of {decided} decided games, {self.tied} tied"


def hoarder(view: TenDaysView, offers: Sequence[Offer[Action]], rng: Random) -> Action | None:
    """`steady`, never playing a card, and so never going out of its way for one."""
    kept = [offer for offer in offers if not isinstance(offer.action, Play | DiscardToMove)]
    return steady(replace(view, hand=()), kept, rng)


def duel(
    game: TenDays,
    bots: Sequence[Bot[TenDaysView, Action]],
    boards: Sequence[str],
    games: int,
    seed: int,
    alternate: bool = True,
) -> Results:
    """The boards take turns. The first-listed bot starts every game, or every other one."""
    results = Results()
    for number in range(games):
        board = boards[number // 2 % len(boards)]
        rng = Random(f"{seed}:{board}:{number}")
        first = number % 2 if alternate else 0
        state, _ = game.setup(2, f"{rng.getrandbits(128):032x}", {"board": board}, first)
        for move in play_out(game, state, bots, rng):
            if isinstance(move.action, Play):
                results.plays[move.action.card] += 1
        lead = len(state.hands[0]) - len(state.hands[1])
        results.won += lead > 0
        results.lost += lead < 0
        results.tied += lead == 0
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games on each house board")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    game, games, seed = TenDays(), arguments.games, arguments.seed
    boards = list(game.components.boards)
    plays: Counter[Card] = Counter()

    print("The first player's wins, steady against steady (target 45-55%; ± is a 95% interval)")
    for board in boards:
        results = duel(game, [steady, steady], [board], games, seed, alternate=False)
        plays += results.plays
        print(f"  {board:16}{results}", flush=True)

    print("Steady's wins on the house boards (target 65% or more)")
    for name, rival in ("hoarder", hoarder), ("easy", easy):
        print(f"  against {name:8}{duel(game, [steady, rival], boards, games // 2, seed)}")

    mirrored = games * len(boards)
    print(f"Plays of each copy of a card in 100 games, over {mirrored} games (target: above 0)")
    for card, copies in Counter(game.components.deck()).items():
        print(f"  {card:16}{100 * plays[card] / copies / mirrored:5.1f}")


if __name__ == "__main__":
    main()
