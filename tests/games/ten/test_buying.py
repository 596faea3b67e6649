from collections import Counter
from itertools import combinations, product

import pytest

from games.ten.actions import Buy, Draw
from games.ten.events import Bought, BuySkipped, Paid, TurnBegan
from tests.games.ten.table import buy_phase, cards, ten_table


def test_a_market_card_costs_its_number_and_buying_one_ends_the_turn():
    table = buy_phase("red_3,3 blue_1")
    table.buy("red_3", tokens=3)
    assert (table.held(0), table.tokens()[0]) == (cards("red_3"), 2)
    assert table.market() == cards("red_3 blue_1")
    assert table.events[-3:] == [Paid(0, 3, 3, 0, ()), Bought(0, "red_3", score=1), TurnBegan(1)]


def test_choosing_not_to_buy_ends_the_turn():
    table = buy_phase("red_3")
    assert table.why_not(0, Draw(6)) == "buy_or_skip"
    table.skip_buy()
    assert (table.market(), table.awaits()) == (cards("red_3"), (1, "draw"))


def test_there_is_no_buying_before_the_numbers_are_taken():
    table = ten_table(tableau="red_1", market="red_3")
    assert table.why_not(0, table.buying("red_3", tokens=3)) == "take_numbers_first"


def test_only_a_card_in_the_market_can_be_bought():
    table = buy_phase("red_3")
    for card in "red_2", "any_3", "no such card":
        assert table.why_not(0, table.buying(card, tokens=3)) == "not_in_market"


def test_a_bust_token_is_worth_three_and_gives_no_change():
    table = buy_phase("red_4", bust_tokens={0: 2})
    table.buy("red_4", bust_tokens=2)
    assert (table.tokens()[0], table.bust_tokens()[0]) == (5, 0)


def test_collected_cards_are_worth_one_each_wilds_too_and_mix_with_tokens():
    table = buy_phase("red_7", held={0: "blue_9 green_2 any_any"}, bust_tokens={0: 1})
    table.buy("red_7", tokens=2, bust_tokens=1, spending="any_any blue_9")
    assert (table.held(0), table.tokens()[0]) == (cards("red_7 green_2"), 3)


def test_spent_cards_leave_the_game():
    table = buy_phase("red_1", held={0: "blue_9"})
    table.buy("red_1", spending="blue_9")
    assert (table.market(), table.view().spent) == ((), cards("blue_9"))


def test_a_card_identical_to_one_held_cannot_be_bought_even_by_spending_that_one():
    table = buy_phase("red_1 blue_1", held={0: "red_1"})
    assert table.why_not(0, table.buying("red_1", tokens=1)) == "already_owned"
    assert table.why_not(0, table.buying("red_1", spending="red_1")) == "already_owned"


def test_a_wildcard_is_never_identical_to_a_market_card():
    table = buy_phase("red_3", held={0: "any_3 red_any any_any"})
    assert table.why_not(0, table.buying("red_3", tokens=3)) is None


def test_the_card_being_bought_cannot_pay_for_itself():
    table = buy_phase("red_1,6")
    assert table.why_not(0, table.buying("red_1", spending="red_1")) == "not_yours_to_spend"
    assert table.why_not(0, table.buying("red_6", tokens=5, spending="red_6")) == "cannot_afford"


@pytest.mark.parametrize(
    ("payment", "reason"),
    [
        ({"tokens": 3}, "pays_too_little"),
        ({"tokens": 5}, "pays_too_much"),
        ({"tokens": 2, "bust_tokens": 1}, "pays_too_much"),
        ({"tokens": 6}, "not_yours_to_spend"),
        ({"bust_tokens": 2}, "not_yours_to_spend"),
        ({"tokens": 5, "bust_tokens": -1}, "not_yours_to_spend"),
        ({"tokens": 2, "spending": "blue_2,2"}, "not_yours_to_spend"),
    ],
)
def test_a_wrong_payment_is_refused_with_its_reason(payment, reason):
    table = buy_phase("red_4", held={0: "blue_2"}, bust_tokens={0: 1})
    assert table.why_not(0, table.buying("red_4", **payment)) == reason


@pytest.mark.parametrize("price", range(1, 10))
def test_any_mix_will_do_that_is_enough_and_holds_nothing_that_could_be_left_out(price):
    card, held = f"red_{price}", cards("blue_2,2 any_4")
    table = buy_phase(card, held={0: "blue_2,2 any_4"}, tokens={0: 4}, bust_tokens={0: 3})
    spendings = [spent for count in range(4) for spent in combinations(held, count)]
    for tokens, bust_tokens, spent in product(range(5), range(4), spendings):
        pieces = [1] * (tokens + len(spent)) + [3] * bust_tokens
        fair = sum(pieces) >= price and sum(pieces) - min(pieces) < price
        action = table.buying(card, tokens, bust_tokens, " ".join(spent))
        assert (table.why_not(0, action) is None) == fair


def test_a_card_takes_at_most_four_offers_however_rich_the_buyer():
    table = buy_phase(
        "red_1,9,9", held={0: "blue_1,2,3,4,5,6,7,8,9"}, tokens={0: 10}, bust_tokens={0: 9}
    )
    buys = [offer.action.card for offer in table.offers(0) if isinstance(offer.action, Buy)]
    assert Counter(buys) == {"red_1": 2, "red_9": 4}


def test_a_player_with_no_possible_purchase_is_passed_at_once():
    table = buy_phase("red_1,9", held={0: "red_1"})
    assert table.events[-2:] == [BuySkipped(0, forced=True), TurnBegan(1)]
