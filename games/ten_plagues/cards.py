"""The 100 Plague cards, each named for its Plague and number, and the Exodus card."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

Card: TypeAlias = str
CardSet: TypeAlias = int
"""One bit for each Plague card. Goals are weighed on every move, and integers make that cheap."""


class Plague(StrEnum):
    """In the order of the Bible's story."""

    BLOOD = "blood"
    FROGS = "frogs"
    LICE = "lice"
    WILD_BEASTS = "wild_beasts"
    PESTILENCE = "pestilence"
    BOILS = "boils"
    HAIL = "hail"
    LOCUSTS = "locusts"
    DARKNESS = "darkness"
    FIRSTBORN = "firstborn"


ANIMALS = (Plague.FROGS, Plague.LICE, Plague.WILD_BEASTS, Plague.LOCUSTS)
NUMBERS = tuple(range(1, 11))
EXODUS: Card = "exodus"

HAND_LIMIT = 10
HAND_LIMIT_AFTER_FIRSTBORN = 9

_FACES = {f"{plague}_{number}": (plague, number) for plague in Plague for number in NUMBERS}
CARDS = tuple(_FACES)
BIT = {card: 1 << index for index, card in enumerate(CARDS)}
EVERY_CARD: CardSet = (1 << len(CARDS)) - 1


def plague_of(card: Card) -> Plague:
    return _FACES[card][0]


def number_of(card: Card) -> int:
    return _FACES[card][1]


def in_order(cards: Iterable[Card]) -> list[Card]:
    """By Plague, then by number. Hands are kept so, so that their order tells nothing."""
    return sorted(cards, key=BIT.__getitem__)


def card_set(cards: Iterable[Card]) -> CardSet:
    """The set of some different cards."""
    return sum(map(BIT.__getitem__, cards))


def cards_in(cards: CardSet) -> tuple[Card, ...]:
    found = []
    while cards:
        lowest = cards & -cards
        found.append(CARDS[lowest.bit_length() - 1])
        cards ^= lowest
    return tuple(found)


OF_PLAGUE = {each: card_set(card for card in CARDS if plague_of(card) is each) for each in Plague}
OF_NUMBER = {each: card_set(card for card in CARDS if number_of(card) == each) for each in NUMBERS}
