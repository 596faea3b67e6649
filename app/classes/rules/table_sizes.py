"""How many sit at each table."""

from collections.abc import Sequence
from math import ceil


def seats_for(people: int, legal: Sequence[int]) -> int:
    """The smallest table that holds them. Bots take the rest of it."""
    return min(size for size in legal if size >= people)


def table_sizes(people: int, wanted: int, legal: Sequence[int]) -> list[int]:
    """The people at each table, which differ by one at most.

    Fewest bots comes first, so in pairs the odd one out makes a three and gets no bot to play.
    """

    def faults(tables: int) -> tuple[int, int, int]:
        each, extra = divmod(people, tables)
        counts = {each: tables - extra, each + 1: extra} if extra else {each: tables}
        bots = sum((seats_for(size, legal) - size) * count for size, count in counts.items())
        return bots, sum(max(0, size - wanted) * count for size, count in counts.items()), tables

    if not people:
        return []
    tables = min(range(ceil(people / max(legal)), people + 1), key=faults)
    each, extra = divmod(people, tables)
    return [each + 1] * extra + [each] * (tables - extra)
