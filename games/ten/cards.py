"""The cards. A card is only its name, `<suit>_<rank>`: copies cannot be told apart.

`red_5` is a number card and `currency_5` a currency card. The wilds are `red_any`, `any_5`
and `any_any`.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

Card: TypeAlias = str


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    ORANGE = "orange"
    GREEN = "green"


COLOURS = tuple(Colour)
NUMBERS = range(1, 10)
CURRENCY_VALUES = range(1, 6)

ALL_WILD = "any_any"


def number_card(colour: Colour, number: int) -> Card:
    return f"{colour}_{number}"


def colour_wild(colour: Colour) -> Card:
    return f"{colour}_any"


def number_wild(number: int) -> Card:
    return f"any_{number}"


def currency_card(value: int) -> Card:
    return f"currency_{value}"


NUMBER_CARDS = {number_card(c, number): (c, number) for c in COLOURS for number in NUMBERS}
COLOUR_WILDS = {colour_wild(colour): colour for colour in COLOURS}
NUMBER_WILDS = {number_wild(number): number for number in NUMBERS}
CURRENCY_CARDS = {currency_card(value): value for value in CURRENCY_VALUES}
WILDS = (*COLOUR_WILDS, *NUMBER_WILDS, ALL_WILD)

_PLACE = {card: place for place, card in enumerate((*NUMBER_CARDS, *WILDS, *CURRENCY_CARDS))}


def number_of(card: Card) -> int:
    """The number on a number card, which is also its price in the market."""
    return NUMBER_CARDS[card][1]


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=_PLACE.__getitem__)
