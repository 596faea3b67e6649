from games.ten.actions import Draw, TakeCurrency, TakeNumbers
from games.ten.events import Busted, CurrencyDiscarded, Drew, SentToMarket, TokensGained, TurnBegan
from tests.games.ten.table import Table, cards, ten_table


def test_number_and_currency_cards_are_drawn_one_at_a_time_into_the_tableau():
    table = ten_table(deck="red_4 currency_3 blue_2")
    table.draw(3)
    assert table.view().tableau.cards == cards("red_4 currency_3 blue_2")
    assert [event.total for event in table.events] == [4, 1, 3]


def test_after_each_card_the_player_draws_again_or_takes_either_reward():
    table = ten_table(deck="red_4")
    table.draw()
    assert [offer.action for offer in table.offers(0)] == [Draw(6), TakeNumbers(6), TakeCurrency(6)]
    assert table.why_not(1, Draw(6)) == "not_your_turn"


def test_a_choice_made_about_an_earlier_tableau_is_refused():
    table = ten_table(deck="red_4 red_5")
    table.draw(2)
    assert table.why_not(0, Draw(7)) == table.why_not(0, TakeNumbers(7)) == "overtaken"


def test_a_player_cannot_stop_on_an_empty_tableau():
    table = ten_table()
    assert table.why_not(0, TakeNumbers(6)) == table.why_not(0, TakeCurrency(6)) == "draw_first"


def test_a_total_of_ten_is_safe_and_eleven_busts():
    table = ten_table(deck="red_4,6,1")
    table.draw(2)
    assert table.bust_tokens() == [0, 0, 0]
    table.draw()
    assert table.bust_tokens() == [1, 0, 0]


def test_currency_cards_reduce_the_running_total_even_below_nothing():
    table = ten_table(deck="currency_5 red_9,6")
    table.draw()
    assert table.view().tableau.total == -5
    table.draw(2)
    assert (table.view().tableau.total, table.awaits()) == (10, (0, "draw"))


def test_a_number_bust_stocks_the_market_pays_the_others_and_ends_the_turn():
    table = ten_table(tableau="red_9 currency_2", deck="blue_4", tokens={2: 9})
    table.draw()
    assert table.events == [
        Drew(0, "blue_4", total=11, currency=2, deck=6),
        Busted(0, "numbers", bust_tokens=1),
        SentToMarket(cards("red_9 blue_4")),
        TokensGained(1, gained=2, excess=0, tokens=7),
        TokensGained(2, gained=1, excess=1, tokens=10),
        CurrencyDiscarded(cards("currency_2")),
        TurnBegan(1),
    ]
    assert (table.market(), table.held(0)) == (cards("red_9 blue_4"), ())
    assert (table.tokens(), table.awaits()) == ([5, 7, 10], (1, "draw"))


def test_currency_of_ten_is_safe_and_eleven_busts_whatever_the_numbers():
    table = ten_table(deck="currency_5 red_9 currency_5,1")
    table.draw(3)
    assert table.awaits() == (0, "draw")
    table.draw()
    assert Busted(0, "currency", bust_tokens=1) in table.events


def test_a_currency_bust_earns_a_bust_token_and_pays_nobody():
    table = ten_table(tableau="currency_5,4 red_3", deck="currency_2")
    table.draw()
    assert (table.tokens(), table.bust_tokens()) == ([5, 5, 5], [1, 0, 0])
    assert (table.market(), table.view().discards) == (cards("red_3"), cards("currency_5,4,2"))
    assert table.awaits() == (1, "draw")


def test_the_supply_of_bust_tokens_never_runs_out():
    table = ten_table(tableau="red_9", deck="blue_9", bust_tokens={0: 7, 1: 8})
    table.draw()
    assert table.bust_tokens() == [8, 8, 0]


def test_taking_the_numbers_gives_the_currency_to_everyone_else():
    table = ten_table(tableau="red_2 currency_3 blue_7")
    table.take_numbers()
    assert (table.held(0), table.tokens()) == (cards("red_2 blue_7"), [5, 8, 8])
    assert (table.view().tableau.cards, table.view().discards) == ((), cards("currency_3"))


def test_taking_the_currency_sends_the_numbers_to_the_market_and_allows_no_buy():
    table = ten_table(tableau="red_2 currency_3 blue_7")
    table.take_currency()
    assert (table.held(0), table.tokens()) == ((), [8, 5, 5])
    assert (table.market(), table.view().discards) == (cards("red_2 blue_7"), cards("currency_3"))
    assert table.awaits() == (1, "draw")


def test_nobody_holds_more_than_ten_currency_tokens():
    table = ten_table(tableau="currency_5,4")
    table.take_currency()
    assert table.tokens() == [10, 5, 5]


def test_bust_tokens_do_not_count_towards_the_ten():
    table = ten_table(tableau="currency_5", bust_tokens={0: 4})
    table.take_currency()
    assert (table.tokens()[0], table.bust_tokens()[0]) == (10, 4)


def test_either_reward_may_be_taken_even_if_it_is_worth_nothing():
    table = ten_table(tableau="red_9", deck="currency_1")
    table.take_currency()
    table.draw()
    table.take_numbers()
    assert (table.tokens(), table.held(0), table.held(1)) == ([6, 5, 6], (), ())


def test_duplicates_may_be_collected_as_a_reward():
    table = ten_table(tableau="red_2,2", held={0: "red_2"})
    table.take_numbers()
    assert table.held(0) == cards("red_2,2,2")


def test_a_round_is_over_when_everyone_has_had_a_turn():
    table, rounds = ten_table(), []
    for _ in range(4):
        table.draw()
        table.take_currency()
        rounds.append(table.state.rounds)
    assert rounds == [0, 0, 1, 1]


def test_currency_cards_are_discarded_however_the_tableau_is_cleared():
    for clear in Table.take_numbers, Table.take_currency, Table.draw:
        table = ten_table(tableau="red_9 currency_2", deck="blue_9")
        clear(table)
        assert (table.state.tableau, table.state.discards) == ([], ["currency_2"])
