"""Spells out the goals that can be met in few enough ways to list them all."""

from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from games.ten_plagues.cards import NUMBERS, OF_NUMBER, OF_PLAGUE, CardSet, Plague
from games.ten_plagues.goals import AnyOf, Groups, OfEach, Run, Total

Pattern: TypeAlias = tuple[tuple[CardSet, int], ...]
"""So many cards from each of some pools, which do not overlap."""


@lru_cache(maxsize=256)
def patterns(goal: OfEach | AnyOf | Run | Total) -> tuple[Pattern, ...]:
    """Every pattern that meets the goal. A Total must be within one Plague."""
    match goal:
        case OfEach(count, plagues):
            return (tuple((OF_PLAGUE[plague], count) for plague in plagues),)
        case AnyOf(count, plagues, numbers):
            pool = sum(OF_PLAGUE[plague] for plague in plagues or Plague)
            return (((pool & _of_numbers(numbers or NUMBERS), count),),)
        case Run(count, one_plague):
            runs = [NUMBERS[start : start + count] for start in range(len(NUMBERS) - count + 1)]
            if one_plague:
                return _within_one_plague(runs)
            return tuple(tuple((OF_NUMBER[number], 1) for number in run) for run in runs)
        case Total(count):
            assert goal.one_plague
            totals = goal.totals
            return _within_one_plague([n for n in combinations(NUMBERS, count) if sum(n) in totals])


def families(goal: Groups) -> list[CardSet]:
    """The ten sets of cards from which a group can be made."""
    return list(OF_PLAGUE.values() if goal.alike == "plague" else OF_NUMBER.values())


def _of_numbers(numbers: tuple[int, ...]) -> CardSet:
    return sum(OF_NUMBER[number] for number in numbers)


def _within_one_plague(choices: list[tuple[int, ...]]) -> tuple[Pattern, ...]:
    return tuple(
        ((plague & _of_numbers(numbers), len(numbers)),)
        for plague in OF_PLAGUE.values()
        for numbers in choices
    )
