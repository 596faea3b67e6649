"""The sums of the tableau, and its two limits."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from games.core import record
from games.ten.cards import CURRENCY_CARDS, NUMBER_CARDS, Card, number_of

LIMIT = 10


class Bust(StrEnum):
    NUMBERS = "numbers"
    CURRENCY = "currency"


class Sums(NamedTuple):
    total: int
    """The number cards less the currency cards. It can be negative."""
    currency: int

    def after(self, card: Card) -> "Sums":
        if card in NUMBER_CARDS:
            return Sums(self.total + number_of(card), self.currency)
        value = CURRENCY_CARDS.get(card, 0)
        return Sums(self.total - value, self.currency + value)

    @property
    def bust(self) -> Bust | None:
        if self.currency > LIMIT:
            return Bust.CURRENCY
        return Bust.NUMBERS if self.total > LIMIT else None


@record
class BustChance:
    """How many of the cards in the deck would bust the tableau, in each way."""

    numbers: int
    currency: int
    out_of: int


def sums(tableau: Iterable[Card]) -> Sums:
    found = Sums(0, 0)
    for card in tableau:
        found = found.after(card)
    return found


def numbers_in(tableau: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(card for card in tableau if card in NUMBER_CARDS)


def bust_chance(now: Sums, deck: list[Card]) -> BustChance:
    """Which cards the deck holds is public: all the others have been seen."""
    numbers = currency = 0
    for card, copies in Counter(deck).items():
        if card in NUMBER_CARDS:
            numbers += copies * (now.total + number_of(card) > LIMIT)
        elif card in CURRENCY_CARDS:
            currency += copies * (now.currency + CURRENCY_CARDS[card] > LIMIT)
    return BustChance(numbers, currency, len(deck))
