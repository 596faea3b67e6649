"""The decks, as `components.toml` gives them."""

from games.core import BadData, record
from games.ten.cards import (
    ALL_WILD,
    COLOUR_WILDS,
    CURRENCY_CARDS,
    CURRENCY_VALUES,
    NUMBER_CARDS,
    NUMBERS,
    Card,
    number_of,
    number_wild,
)

SEATS = (2, 3, 4, 5)
MOST_COPIES = 12
# The scorer's work grows with the number of wilds, so a deck has no more than the printed one.
MOST_COLOUR_WILDS = 2
FEWEST_NUMBER_CARDS = 20


@record
class Deck:
    seats: tuple[int, ...]
    numbers: tuple[int, ...]
    colour_wilds: int
    number_wilds: tuple[int, ...]
    all_wild: bool
    currency: tuple[int, ...]

    def __post_init__(self) -> None:
        if not self.seats or not set(self.seats) <= set(SEATS):
            raise BadData(f"seats: must list seat counts from {SEATS[0]} to {SEATS[-1]}")
        _check_counts("numbers", self.numbers, len(NUMBERS))
        _check_counts("currency", self.currency, len(CURRENCY_VALUES))
        if not 0 <= self.colour_wilds <= MOST_COLOUR_WILDS:
            raise BadData(f"colour_wilds: must be a count from 0 to {MOST_COLOUR_WILDS}")
        if len(set(self.number_wilds) & set(NUMBERS)) != len(self.number_wilds):
            raise BadData("number_wilds: must be numbers from 1 to 9, each at most once")
        if sum(card in NUMBER_CARDS for card in self.cards()) < FEWEST_NUMBER_CARDS:
            raise BadData(f"numbers: must make at least {FEWEST_NUMBER_CARDS} number cards")

    def cards(self) -> list[Card]:
        """Every card, in an order that does not depend on the file's."""
        cards: list[Card] = []
        for card in NUMBER_CARDS:
            cards += [card] * self.numbers[number_of(card) - 1]
        for card in COLOUR_WILDS:
            cards += [card] * self.colour_wilds
        cards += map(number_wild, sorted(self.number_wilds))
        if self.all_wild:
            cards.append(ALL_WILD)
        for card, count in zip(CURRENCY_CARDS, self.currency, strict=True):
            cards += [card] * count
        return cards


def _check_counts(name: str, counts: tuple[int, ...], wanted: int) -> None:
    if len(counts) != wanted or not all(0 <= count <= MOST_COPIES for count in counts):
        raise BadData(f"{name}: must be {wanted} counts, each from 0 to {MOST_COPIES}")


@record
class Components:
    decks: tuple[Deck, ...]

    def __post_init__(self) -> None:
        for seats in SEATS:
            found = sum(seats in deck.seats for deck in self.decks)
            if found != 1:
                raise BadData(f"decks: there must be one deck for {seats} seats, not {found}")

    def deck(self, seats: int) -> list[Card]:
        return next(deck for deck in self.decks if seats in deck.seats).cards()
