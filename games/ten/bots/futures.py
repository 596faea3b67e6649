"""Samples the collections that a seat may end with, to find what each card would add to them."""

from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from games.ten.cards import COLOURS, NUMBER_CARDS, NUMBER_WILDS, NUMBERS, WILDS, Card
from games.ten.runs import ALL_WILD_BIT, points_for
from games.ten.scoring import as_bits
from games.ten.view import TenView

# Of the number cards that are drawn, the share that is taken and not sent to the market.
TAKEN = 0.65
CARDS_A_TURN = 3.7
BUYS_A_TURN = 0.4
MOST_CHANCE_TO_BUY = 0.5
_SUITS = range(len(COLOURS))


class _Ending(NamedTuple):
    """A final collection. Sets of numbers are bits, by colour, as in `runs`."""

    numbers: list[int]
    wilds: tuple[Card, ...]


class _Layout(NamedTuple):
    filled: list[int]
    """The numbers, with the number wilds put among them."""
    free: list[int]
    """How many wilds each colour may use for any number."""
    shared: int

    @property
    def points(self) -> int:
        return sum(map(_points, self.filled, self.free))


class Futures:
    def __init__(
        self, view: TenView, cards: tuple[Card, ...], deck: Counter[Card], rng: Random, count: int
    ) -> None:
        seats = len(view.seats)
        self._missed = {card: (1 - TAKEN / seats) ** deck[card] for card in NUMBER_CARDS}
        bought = chances_to_buy(view, cards)
        chances = []
        for card, (colour, number) in NUMBER_CARDS.items():
            chance = 1 - self._missed[card] * (1 - bought.get(card, 0))
            if chance and card not in cards:
                chances.append((COLOURS.index(colour), 1 << number, chance))
        held = [suit.numbers for suit in as_bits(cards)[0]]
        wilds = [card for card in cards if card in WILDS]
        to_come = [card for card in WILDS for _ in range(deck[card])]
        self._endings = []
        for _ in range(count):
            numbers = held.copy()
            for suit, bit, chance in chances:
                if rng.random() < chance:
                    numbers[suit] |= bit
            won = [card for card in to_come if rng.random() * seats < 1]
            self._endings.append(_Ending(numbers, (*wilds, *won)))
        self._layouts = [lay_out(*ending) for ending in self._endings]

    def wild(self, card: Card) -> float:
        """The points that one more wild would add."""
        more = sum(lay_out(numbers, (*wilds, card)).points for numbers, wilds in self._endings)
        return max(more - sum(layout.points for layout in self._layouts), 0) / len(self._layouts)

    def number_cards(self) -> dict[Card, float]:
        """The points that hang on holding each card now, given that another copy may yet come."""
        stakes = [
            _stakes(ending.numbers, layout)
            for ending, layout in zip(self._endings, self._layouts, strict=True)
        ]
        return {
            card: self._missed[card] * sum(column) / len(stakes)
            for card, column in zip(NUMBER_CARDS, zip(*stakes, strict=True), strict=True)
        }


def chances_to_buy(view: TenView, cards: tuple[Card, ...]) -> dict[Card, float]:
    """The buys that are left, spread evenly over the market cards that the seat lacks."""
    lacking = [stall.card for row in view.market for stall in row.stalls if stall.card not in cards]
    turns = 1 + view.deck / (CARDS_A_TURN * len(view.seats))
    return {card: min(BUYS_A_TURN * turns / len(lacking), MOST_CHANCE_TO_BUY) for card in lacking}


def _stakes(numbers: list[int], layout: _Layout) -> list[int]:
    """The points between having and lacking each number card, in the order of NUMBER_CARDS."""
    rows = [list(row) for row in map(_swings, layout.filled, layout.free)]
    for number in NUMBERS:
        if layout.shared >> number & 1:
            # The wild could stand in, so the card is worth only what it frees the wild to do.
            place = number - 1
            uses = [0 if numbers[suit] >> number & 1 else rows[suit][place] for suit in _SUITS]
            second, best = sorted(uses)[-2:]
            for row, use in zip(rows, uses, strict=True):
                row[place] = min(row[place], second if use == best else best)
    return [stake for row in rows for stake in row]


def lay_out(numbers: list[int], wilds: tuple[Card, ...]) -> _Layout:
    """Put each wild where it adds most, and think again once. The exact scorer is too slow."""
    suits, shared = as_bits(wilds)
    filled, free = numbers.copy(), [suit.wilds for suit in suits]
    movable = [NUMBER_WILDS[card] for card in wilds if card in NUMBER_WILDS]
    _place(movable, numbers, filled, free)
    if shared & ALL_WILD_BIT:
        gains = [
            _points(bits, n + 1) - _points(bits, n) for bits, n in zip(filled, free, strict=True)
        ]
        free[gains.index(max(gains))] += 1
    _place(movable, numbers, filled, free)
    return _Layout(filled, free, shared)


def _place(wilds: list[int], numbers: list[int], filled: list[int], free: list[int]) -> None:
    for number in wilds:
        bit, best, most = 1 << number, None, -1
        for suit in _SUITS:
            if not numbers[suit] & bit:
                filled[suit] &= ~bit
                if (gain := _swings(filled[suit], free[suit])[number - 1]) > most:
                    best, most = suit, gain
        if best is not None:
            filled[best] |= bit


@cache
def _swings(numbers: int, wilds: int) -> tuple[int, ...]:
    """What one colour scores with each number, less what it scores without."""
    return tuple(
        _points(numbers | 1 << number, wilds) - _points(numbers & ~(1 << number), wilds)
        for number in NUMBERS
    )


@cache
def _points(numbers: int, wilds: int) -> int:
    gaps = [0, *(number for number in NUMBERS if not numbers >> number & 1), NUMBERS.stop]
    spans = (high - low - 1 for low, high in zip(gaps, gaps[wilds + 1 :], strict=False))
    return points_for(max(spans, default=len(NUMBERS)))
