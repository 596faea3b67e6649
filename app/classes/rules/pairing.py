"""Tables by standings: neighbours meet, and few meet twice. It knows nothing of a class."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, combinations, pairwise
from random import Random

from app.classes.rules.table_sizes import table_sizes

# Two players cost the square of how many tables apart they stand. These are on that scale.
REPEAT_COST = 12
ODD_TABLE_COST = 4
# How many tables away in the standings a swap is looked for.
REACH = 3
# A small field has few good answers, and can afford several tries.
MOST_TRIES, PLAYERS_TRIED = 8, 128


@dataclass(slots=True)
class Entrant:
    """What takes one seat."""

    id: str
    points: float = 0
    met: Counter[str] = field(default_factory=Counter)
    odd_tables: int = 0
    """How often its table was not of the size that was asked for."""
    starts: float = 0
    """How often it went first, less how often its tables' sizes entitled it to."""


def pair(
    entrants: Sequence[Entrant], wanted: int, legal: Sequence[int], rng: Random
) -> list[list[str]]:
    """The leaders' table first, and each in playing order."""
    if not entrants:
        return []
    sizes = table_sizes(len(entrants), wanted, legal)
    ranked = sorted(rng.sample(entrants, len(entrants)), key=lambda each: -each.points)
    search = _Search(ranked, wanted)
    tries = range(max(1, min(MOST_TRIES, PLAYERS_TRIED // len(ranked))))
    best = min((search.tables(sizes, rng) for _ in tries), key=search.cost)
    best.sort(key=lambda table: sum(search.places[each] for each in table) / len(table))
    return [in_playing_order([ranked[each] for each in table], rng) for table in best]


def in_playing_order(table: Sequence[Entrant], rng: Random) -> list[str]:
    """Whoever is most owed a start goes first, and the others sit by lot."""
    drawn = rng.sample(table, len(table))
    first = min(drawn, key=lambda each: round(each.starts, 6))
    return [first.id, *(each.id for each in drawn if each is not first)]


class _Search:
    """Players are their indexes in `ranked`."""

    def __init__(self, ranked: Sequence[Entrant], wanted: int) -> None:
        self._wanted = wanted
        points = [each.points for each in ranked]
        # Those who are level share a place, so that any of them can stand in for another.
        self.places = [points.index(each) + (points.count(each) - 1) / 2 for each in points]
        placed = list(zip(ranked, self.places, strict=True))
        self._pair_costs = [
            [
                ((here - there) / wanted) ** 2 + REPEAT_COST * one.met.get(other.id, 0)
                for other, there in placed
            ]
            for one, here in placed
        ]
        self._odd_costs = [ODD_TABLE_COST * wanted * each.odd_tables for each in ranked]

    def cost(self, tables: list[list[int]]) -> float:
        pairs = (pair for table in tables for pair in combinations(table, 2))
        odd = (each for table in tables if len(table) != self._wanted for each in table)
        return sum(self._pair_costs[a][b] for a, b in pairs) + sum(self._odd_costs[a] for a in odd)

    def tables(self, sizes: list[int], rng: Random) -> list[list[int]]:
        """Cut the standings into tables, and then swap players for as long as that helps."""
        count, reach = len(self.places), REACH * self._wanted
        order = sorted(rng.sample(range(count), count), key=self.places.__getitem__)
        cuts = pairwise(accumulate(rng.sample(sizes, len(sizes)), initial=0))
        tables = [order[start:end] for start, end in cuts]
        at = {each: table for table in tables for each in table}
        swaps = [(a, b) for index, a in enumerate(order) for b in order[index + 1 :][:reach]]
        rng.shuffle(swaps)
        improving = True
        while improving:
            improving = False
            for a, b in swaps:
                here, there = at[a], at[b]
                if here is not there and self._gain(here, a, b) + self._gain(there, b, a) > 1e-9:
                    here[here.index(a)], there[there.index(b)] = b, a
                    at[a], at[b], improving = there, here, True
        return tables

    def _gain(self, table: list[int], leaving: int, coming: int) -> float:
        old, new = self._pair_costs[leaving], self._pair_costs[coming]
        gain = sum([old[each] - new[each] for each in table if each != leaving])
        if len(table) != self._wanted:
            gain += self._odd_costs[leaving] - self._odd_costs[coming]
        return gain
