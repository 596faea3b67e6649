"""Trial games, to show that a pack can be played to the end."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice, product
from random import Random

from app.base.limits import CHANGES_PER_GAME
from games.core import AnyGame, BadData, play_out


@dataclass(frozen=True)
class Trial:
    seats: int
    games: int
    actions: int
    endings: Counter[str]


def trials(rules: AnyGame, games: int) -> Iterator[Trial]:
    """Steady bots play `games` at each seat count, going through every choice of options."""
    ids = [option.id for option in rules.options]
    choices = cycle(product(*(option.choices for option in rules.options)))
    for seats in rules.seats:
        actions, endings = 0, Counter[str]()
        for number in range(games):
            options = dict(zip(ids, next(choices), strict=True))
            state, _ = rules.setup(seats, f"{number:032x}", options)
            moves = play_out(rules, state, [rules.bots()["steady"]] * seats, Random(number))
            try:
                actions += sum(1 for _ in islice(moves, CHANGES_PER_GAME))
            except Exception as failure:
                raise BadData(f"a trial game at {seats} seats failed: {failure!r}") from None
            if not state.ended:
                raise BadData(
                    f"a trial game at {seats} seats had not ended after {CHANGES_PER_GAME:,} moves"
                )
            endings[state.ended] += 1
        yield Trial(seats, games, actions, endings)
