"""How near a hand is to a goal."""

from functools import lru_cache
from typing import NamedTuple

from games.ten_plagues.cards import BIT, NUMBERS, OF_NUMBER, CardSet, cards_in, number_of
from games.ten_plagues.goals import FixedGoal, Groups, Total
from games.ten_plagues.patterns import Pattern, families, patterns


class Nearness(NamedTuple):
    missing: int
    """The fewest further cards with which the hand would meet the goal, wherever they lie."""
    towards: CardSet
    """Held cards that go with those. Where there is a choice, this is one of the ways."""
    wanted: CardSet
    """Every card that would bring the hand one nearer."""


@lru_cache(maxsize=8192)
def nearness(goal: FixedGoal, hand: CardSet) -> Nearness:
    if isinstance(goal, Groups):
        towards, wanted = _near_groups(goal, hand)
    elif isinstance(goal, Total) and not goal.one_plague:
        towards, wanted = _near_total(goal, hand)
    else:
        towards, wanted = _near_patterns(patterns(goal), hand)
    return Nearness(goal.size - towards.bit_count(), towards, wanted & ~hand)


def _near_patterns(choices: tuple[Pattern, ...], hand: CardSet) -> tuple[CardSet, CardSet]:
    most, nearest, wanted = -1, choices[0], 0
    for pattern in choices:
        filled = short = 0
        for pool, count in pattern:
            held = (hand & pool).bit_count()
            if held < count:
                filled += held
                short |= pool
            else:
                filled += count
        if filled > most:
            most, nearest, wanted = filled, pattern, short
        elif filled == most:
            wanted |= short
    return sum(_at_most(count, hand & pool) for pool, count in nearest), wanted


def _near_groups(goal: Groups, hand: CardSet) -> tuple[CardSet, CardSet]:
    # Nothing beats making the largest group from the family of which most is held, and so on.
    ranked = sorted(families(goal), key=lambda family: -(hand & family).bit_count())
    sizes = sorted(goal.sizes, reverse=True)
    held = [(hand & family).bit_count() for family in ranked]
    towards = sum(_at_most(size, hand & ranked[rank]) for rank, size in enumerate(sizes))
    # One more card would put a family ahead of those that it ties with.
    short = {
        held[rank]
        for rank, size in enumerate(sizes)
        if held.index(held[rank]) == rank
        if held[rank] < size
    }
    return towards, sum(f for f, count in zip(ranked, held, strict=True) if count in short)


def _near_total(goal: Total, hand: CardSet) -> tuple[CardSet, CardSet]:
    cards, totals = cards_in(hand), goal.totals
    # Bit t of makes[i][n] is set when some n of the first i cards add up to t.
    makes = [[1] + [0] * goal.count]
    for card in cards:
        last, number = makes[-1], number_of(card)
        makes.append([1] + [last[n + 1] | last[n] << number for n in range(goal.count)])

    def promising(to_come: int) -> int:
        """The totals from which so many more cards can reach the goal."""
        least = max(0, totals[0] - to_come * NUMBERS[-1])
        return (1 << totals[-1] - to_come * NUMBERS[0] + 1) - (1 << least)

    held = next(n for n in range(goal.count, -1, -1) if makes[-1][n] & promising(goal.count - n))
    missing, made = goal.count - held, makes[-1][held]
    wanted = 0
    if missing:
        nearer = promising(missing - 1)
        wanted = sum(OF_NUMBER[number] for number in NUMBERS if made << number & nearer)

    total, towards = (made & promising(missing)).bit_length() - 1, 0
    for index in reversed(range(len(cards))):
        if not makes[index][held] >> total & 1:
            towards |= BIT[cards[index]]
            held, total = held - 1, total - number_of(cards[index])
    return towards, wanted


def _at_most(count: int, cards: CardSet) -> CardSet:
    for _ in range(cards.bit_count() - count):
        cards &= cards - 1
    return cards
