"""How long TEN's exact scorer takes on collections that hold all 18 wilds, with cold caches."""

import statistics
import time
from random import Random

from games.ten import Ten, runs, scoring
from games.ten.cards import NUMBER_CARDS, WILDS

COLLECTIONS = 500


def milliseconds(cards: tuple[str, ...]) -> float:
    for module in runs, scoring:
        for function in vars(module).values():
            getattr(function, "cache_clear", lambda: None)()
    began = time.perf_counter()
    scoring.score(cards)
    return (time.perf_counter() - began) * 1000


def main() -> None:
    rng, wilds = Random(0), [card for card in Ten().components.deck(5) if card in WILDS]
    times = [
        milliseconds((*rng.sample(list(NUMBER_CARDS), rng.randrange(25)), *wilds))
        for _ in range(COLLECTIONS)
    ]
    print(
        f"{len(wilds)} wilds alone: {milliseconds(tuple(wilds)):.1f} ms."
        f" With up to 24 number cards: median {statistics.median(times):.1f} ms,"
        f" worst of {COLLECTIONS} {max(times):.1f} ms."
    )


if __name__ == "__main__":
    main()
