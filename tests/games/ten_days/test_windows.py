import pytest

from games.core import Pass
from games.ten_days.cards import Card
from games.ten_days.events import Searched
from games.ten_days.state import Step
from games.ten_days.view import PendingSearch
from tests.games.ten_days.table import SPARE, days_table

WINDS = Card.WINDS_OF_CHANGE


def announced_search(hands, at=(1, 8), tokens=None):
    table = days_table(at=at, hands=hands, tokens=tokens or {1: 1}, step=Step.SEARCH)
    table.search()
    return table


def test_winds_of_change_just_before_an_opponent_searches_makes_the_search_fail():
    table = days_table(hands={1: [WINDS]}, tokens={6: 1})
    table.move(6)
    table.search()
    assert table.view(1).pending_search == PendingSearch(seat=0, tile=6, finds=True)
    table.play(1, WINDS, 5, origin=6)
    assert table.events(Searched) == [Searched(0, 6, found=False)]
    assert (table.hand(0), table.tokens(5)) == ([], 1)


def test_a_window_opens_before_a_search_for_every_other_player_who_holds_any_card():
    table = announced_search({0: [SPARE], 1: [SPARE], 3: [WINDS]}, at=(1, 8, 8, 8))
    assert (table.waiting(), table.state.window.reason) == ([1, 3], "search")
    assert table.why_not(0, table.searching()) == "window_open"


def test_the_search_happens_by_itself_when_everyone_has_passed():
    table = announced_search({1: [SPARE], 2: [SPARE]}, at=(1, 8, 8))
    table.passes(2)
    assert table.hand(0) == []
    table.passes(1)
    assert (table.hand(0), table.state.step) == ([SPARE], Step.GEAR)
    assert table.view(0).pending_search is None


def test_no_window_opens_before_a_search_that_would_find_nothing():
    table = announced_search({1: [WINDS]}, tokens={0: 1})
    assert table.state.windows_opened == 0


def test_no_window_opens_when_no_other_player_holds_a_card():
    table = announced_search({0: [WINDS]})
    assert (table.state.windows_opened, table.hand_sizes()) == (0, [2, 0])


def test_nothing_interrupts_a_cards_search():
    table = days_table(hands={0: [Card.CANNED_BEANS], 1: [WINDS]}, tokens={0: 1})
    table.play(0, Card.CANNED_BEANS, 0)
    assert (table.state.windows_opened, table.hand(0)) == (0, [SPARE])


def test_a_card_in_a_window_opens_it_again_for_the_rest_the_player_on_turn_included():
    table = announced_search({0: [SPARE], 1: [SPARE], 2: [WINDS, SPARE]}, at=(1, 8, 8))
    earlier = Pass(table.state.window.number)
    table.passes(1)
    table.play(2, WINDS, 0, origin=1)
    assert table.waiting() == [0, 1]
    assert table.view(0).pending_search == PendingSearch(0, 1, finds=False)
    assert table.why_not(1, earlier) == "window_closed"


def test_the_player_on_turn_can_chase_the_token_and_searches_where_they_end_up():
    table = announced_search({0: [Card.TORCH], 1: [WINDS, SPARE]})
    table.play(1, WINDS, 0, origin=1)
    table.discard_to_move(0, Card.TORCH, 0)
    assert table.waiting() == [1]
    table.all_pass()
    assert table.events(Searched) == [Searched(0, 0, found=True)]


def test_a_search_that_a_card_overtook_is_refused():
    table = days_table(hands={1: [WINDS]}, tokens={1: 1}, step=Step.SEARCH)
    late = table.searching()
    table.play(1, WINDS, 0, origin=1)
    assert table.why_not(0, late) == "overtaken"


def test_a_card_that_the_search_overtook_is_refused():
    table = announced_search({1: [WINDS]}, tokens={1: 2})
    late = table.playing(1, WINDS, 0, origin=1)
    table.all_pass()
    assert table.why_not(1, late) == "overtaken"


def test_competing_plays_resolve_as_they_arrive_and_an_illegal_one_stays_in_hand():
    hands = {1: [WINDS], 2: [WINDS, Card.CANNED_BEANS]}
    table = announced_search(hands, at=(1, 8, 8), tokens={1: 1, 4: 1})
    same_token = table.playing(2, WINDS, 6, origin=1)
    unaffected = table.playing(2, Card.CANNED_BEANS, 4)
    table.play(1, WINDS, 0, origin=1)
    assert table.why_not(2, same_token) == "overtaken"
    table.act(2, unaffected)
    assert WINDS in table.hand(2)


def test_a_window_opens_after_the_last_turn_for_everyone_who_holds_a_card():
    table = days_table(at=(1, 8, 8), hands={0: [SPARE], 2: [SPARE]}, day=1, turn=2)
    table.idle_turn()
    assert (table.waiting(), table.state.window.reason) == ([0, 2], "doom")
    assert table.obstacle(2, SPARE) == "gear_step_only"


def test_a_card_in_the_last_window_can_win_the_game():
    table = days_table(hands={0: [Card.BURIED_CACHE], 1: [SPARE]}, day=1, turn=1)
    table.idle_turn()
    table.play(0, Card.BURIED_CACHE)
    assert table.waiting() == [0, 1]
    table.all_pass()
    assert (table.state.ended, table.ranks()) == ("doom", {0: 1, 1: 2})


@pytest.mark.parametrize("rivals_hand", [[], [SPARE]])
def test_the_last_window_waits_for_a_second_card_from_the_same_player(rivals_hand):
    table = days_table(hands={0: [Card.BURIED_CACHE] * 2, 1: rivals_hand}, day=1, turn=1)
    table.idle_turn()
    table.play(0, Card.BURIED_CACHE)
    if rivals_hand:
        table.passes(1)
    assert (table.state.ended, table.waiting()) == (None, [0])
    table.play(0, Card.BURIED_CACHE)
    table.all_pass()
    assert (table.state.ended, len(table.hand(0))) == ("doom", 4)
