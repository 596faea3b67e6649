from collections import Counter

import pytest

from games.core import BadData, BadSetup, to_data
from games.ten import Ten
from games.ten.cards import COLOURS, NUMBERS
from tests.games.ten.table import GAME, cards


@pytest.mark.parametrize(
    ("seats", "numbers", "colour_wilds", "currency", "total"),
    [
        (5, [3, 3, 3, 3, 3, 3, 1, 1, 1], 2, [3, 6, 9, 6, 3], 129),
        (4, [3, 3, 3, 3, 3, 3, 1, 1, 1], 2, [3, 6, 9, 6, 3], 129),
        (3, [3, 3, 3, 2, 2, 2, 1, 1, 1], 2, [2, 5, 7, 5, 2], 111),
        (2, [2, 2, 2, 2, 2, 2, 1, 1, 1], 1, [2, 3, 5, 3, 2], 89),
    ],
)
def test_the_deck_depends_on_the_number_of_players(seats, numbers, colour_wilds, currency, total):
    deck = Counter(GAME.setup(seats, "a" * 32)[0].deck)
    assert deck.total() == total
    for colour in COLOURS:
        assert [deck[f"{colour}_{number}"] for number in NUMBERS] == numbers
        assert deck[f"{colour}_any"] == colour_wilds
    assert [deck[card] for card in cards("currency_1,2,3,4,5")] == currency
    assert [deck[card] for card in cards("any_1,2,3,4,5,6,7,8,9,any")] == [1] * 10


def test_each_player_starts_with_five_currency_tokens_and_nothing_else():
    seats = GAME.view(GAME.setup(4, "a" * 32)[0], None).seats
    assert [(seat.tokens, seat.bust_tokens, seat.cards) for seat in seats] == [(5, 0, ())] * 4


def test_solo_play_is_two_seats_and_not_one():
    with pytest.raises(BadSetup, match="cannot seat 1"):
        GAME.setup(1, "a" * 32)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"seats": [6]}, "seats: must list seat counts from 2 to 5"),
        ({"seats": [4]}, "one deck for 5 seats, not 0"),
        ({"seats": [3, 4, 5]}, "one deck for 3 seats, not 2"),
        ({"numbers": [3, 3]}, "numbers: must be 9 counts"),
        ({"numbers": [0] * 9}, "at least 20 number cards"),
        ({"currency": [1, 1, 1, 1, -1]}, "currency: must be 5 counts, each from 0"),
        ({"colour_wilds": 3}, "colour_wilds: must be a count from 0 to 2"),
        ({"number_wilds": [4, 4]}, "number_wilds: .* at most once"),
        ({"number_wilds": [10]}, "number_wilds: must be numbers from 1 to 9"),
        ({"all_wild": 1}, "all_wild: must be true or false"),
    ],
)
def test_bad_components_are_refused_by_name(change, complaint):
    components = to_data(GAME.components)
    components["decks"][0] |= change
    with pytest.raises(BadData, match=complaint):
        Ten(components)
