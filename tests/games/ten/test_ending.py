from games.ten.actions import Draw, SkipBuy
from games.ten.events import LastBuyBegan, LastRoundBegan
from tests.games.ten.table import GAME, auction, cards, ten_table


def last_card(card, **position):
    table = ten_table(deck=card, then="", **position)
    table.draw()
    return table


def tie_breaks(table):
    return [seat.tie_break for seat in table.view().seats]


def test_whoever_draws_the_last_card_finishes_the_turn_as_usual_without_drawing():
    table = last_card("red_1", market="blue_2")
    assert table.why_not(0, Draw(0)) == "deck_empty"
    table.take_numbers()
    assert (table.awaits(), table.view().last_round) == ((0, "buy"), False)


def test_everyone_then_has_one_more_buy_from_the_left_round_to_the_last_player():
    table = last_card("red_1", market="blue_1,2,3,4")
    table.take_numbers()
    table.buy("blue_1", tokens=1)
    assert table.events[-2:] == [LastRoundBegan((1, 2, 0)), LastBuyBegan(1)]
    assert (table.view().last_round, table.view().last_buyers) == (True, (2, 0))
    table.buy("blue_4", tokens=4)
    table.skip_buy()
    assert table.awaits() == (0, "buy")
    table.buy("blue_2", tokens=2)
    assert (table.state.ended, table.view().step) == ("deck_ran_out", "over")
    assert table.held(0) == cards("red_1 blue_1,2")


def test_a_last_turn_that_takes_the_currency_has_no_buy_of_its_own():
    table = last_card("red_1")
    table.take_currency()
    assert (table.awaits(), table.view().last_round) == ((1, "buy"), True)


def test_the_last_card_can_bust():
    table = last_card("red_2", tableau="red_9")
    assert (table.bust_tokens(), table.awaits()) == ([1, 0, 0], (1, "buy"))


def test_a_last_wildcard_is_auctioned_and_on_an_empty_tableau_the_turn_just_ends():
    table = auction(then="", market="red_1")
    table.pass_bid(1, 2, 0)
    assert (table.awaits(), table.view().last_round) == ((1, "buy"), True)


def test_after_a_last_wildcard_the_tableau_is_still_to_be_taken():
    table = auction(then="", tableau="red_1")
    table.pass_bid(1, 2, 0)
    table.take_numbers()
    assert (table.held(0), table.state.ended) == (("red_1",), "deck_ran_out")


def test_skipping_the_turns_own_buy_is_not_taken_for_skipping_the_last_one():
    table = last_card("red_1", market="blue_2", tokens={1: 0, 2: 0})
    table.take_numbers()
    skip = SkipBuy(table.state.turn_number)
    table.play(0, skip)
    assert (table.awaits(), table.why_not(0, skip)) == ((0, "buy"), "overtaken")


def test_the_most_points_wins():
    table = ten_table(held={0: "red_1", 1: "red_1,2,3", 2: "red_1 blue_1"}, tokens={1: 0})
    assert [(each.seat, each.score) for each in GAME.standings(table.state)] == [
        (1, 3),
        (2, 2),
        (0, 1),
    ]
    assert tie_breaks(table) == [None, None, None]


def test_a_tie_goes_to_the_most_currency_tokens_not_counting_bust_tokens():
    table = ten_table(held={0: "red_1", 1: "red_1,5"}, tokens={1: 6}, bust_tokens={0: 3})
    assert (table.ranks(), tie_breaks(table)) == ([2, 1, 3], ["tokens", "tokens", None])


def test_a_further_tie_goes_to_the_fewest_cards_counting_every_one_collected():
    table = ten_table(held={0: "red_1,1", 1: "red_1", 2: "red_1"}, tokens={2: 4})
    assert (table.ranks(), tie_breaks(table)) == ([2, 1, 3], ["cards", "cards", "tokens"])


def test_if_still_tied_the_victory_is_shared():
    table = ten_table(held={0: "red_1", 1: "any_any"})
    assert (table.ranks(), tie_breaks(table)) == ([1, 1, 3], ["shared", "shared", None])
