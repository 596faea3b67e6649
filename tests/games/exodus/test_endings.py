from random import Random

import pytest

from games.core import play_out
from games.exodus.actions import CallRight, Extend, PlayMiles, PlayTrial
from games.exodus.cards import ENOUGH_FOOD, MANNA, RED_SEA
from tests.games.exodus.table import GAME, M25, M50, M75, M100, M150, exodus_table

AT_550, AT_600, AT_650 = [100] * 5 + [50], [100] * 6, [100] * 6 + [50]


def test_exactly_700_wins_and_mileage_past_the_goal_cannot_be_played():
    table = exodus_table(miles={0: AT_650}, hands={0: [M75]})
    table.draw(0)
    assert table.why_not(0, PlayMiles(M75)) == "past_the_goal"
    table.play(0, PlayMiles(M50))
    assert (table.state.ended, table.ranks()) == ("arrived", {0: 1, 1: 2})


def test_partners_win_together():
    table = exodus_table(seats=6, miles={0: AT_650, 2: [100]})
    table.turn(0, PlayMiles(M50))
    assert table.ranks() == {0: 1, 3: 1, 2: 2, 5: 2, 1: 3, 4: 3}


def test_the_extension_waits_for_600_miles_and_is_then_offered_to_all_once():
    table = exodus_table(seats=3, miles={0: AT_550, 1: AT_550}, extension=True)
    assert table.why_not(1, Extend()) == "extension_too_early"
    table.turn(0, PlayMiles(M50))
    assert sorted(table.waiting()) == [0, 1, 2]
    table.all_pass()
    table.turn(1, PlayMiles(M50))
    assert table.waiting() == [2]


def test_any_player_may_extend_at_any_moment_once_a_game():
    table = exodus_table(miles={0: AT_650}, extension=True)
    table.draw(0)
    table.play(1, Extend())
    assert table.why_not(0, Extend()) == "extension_called"
    table.play(0, PlayMiles(M50))
    assert (table.state.goal, table.state.ended) == (1000, None)


def test_extending_closes_the_window_that_offered_it():
    table = exodus_table(seats=3, miles={0: AT_550}, extension=True)
    table.turn(0, PlayMiles(M50))
    table.play(2, Extend())
    assert (table.state.window, table.waiting()) == (None, [1])


def test_the_extended_goal_is_exactly_1000_and_still_allows_only_one_150():
    table = exodus_table(miles={0: [150] + [100] * 8}, hands={0: [M75, M150]}, extension=True)
    table.play(1, Extend())
    table.draw(0)
    assert table.why_not(0, PlayMiles(M150)) == "second_150"
    assert table.why_not(0, PlayMiles(M75)) == "past_the_goal"
    table.play(0, PlayMiles(M50))
    assert table.state.ended == "arrived"


def test_a_win_from_below_600_leaves_no_time_to_extend():
    table = exodus_table(miles={0: AT_550}, hands={0: [M150]}, extension=True)
    table.turn(0, PlayMiles(M150))
    assert table.why_not(1, Extend()) == "game_over"


def test_the_option_can_forbid_the_extension():
    table = exodus_table(miles={0: AT_550})
    table.turn(0, PlayMiles(M50))
    assert (table.waiting(), table.why_not(1, Extend())) == ([1], "extension_forbidden")


def test_a_right_called_over_the_extensions_window_only_puts_it_off():
    table = exodus_table(miles={0: AT_550}, hands={0: [ENOUGH_FOOD]}, extension=True)
    table.turn(0, PlayMiles(M50))
    table.play(0, CallRight(ENOUGH_FOOD))
    table.all_pass()
    assert table.state.window.reason == "extension"
    table.all_pass()
    assert table.waiting() == [0]


def last_cards(spare, **position):
    hands = {0: [M25] + [MANNA] * 5, 1: [MANNA] * 6}
    table = exodus_table(hands=hands, deck=[*spare, MANNA, MANNA], **position)
    table.turn(0, PlayMiles(M25))
    return table


def test_stalemate_when_no_side_can_arrive_exactly_and_most_miles_wins():
    table = last_cards([M100], miles={0: AT_650, 1: AT_650})
    assert (table.state.ended, table.ranks()) == ("out_of_reach", {0: 1, 1: 2})


def test_a_stalemate_on_equal_miles_is_shared():
    table = last_cards([M100], miles={0: AT_650, 1: [*AT_650, 25]})
    assert table.ranks() == {0: 1, 1: 1}


def test_no_stalemate_while_one_side_could_still_arrive():
    assert last_cards([M100], miles={0: AT_650, 1: AT_600}).state.ended is None


def test_a_second_150_does_not_stave_off_the_stalemate():
    assert last_cards([M150], miles={0: AT_650, 1: AT_550}).state.ended is None
    assert last_cards([M150], miles={0: AT_650, 1: [150] + [100] * 4}).state.ended
    assert last_cards([M150, M150], miles={0: AT_650, 1: [100] * 4}).state.ended


def test_no_stalemate_while_1000_is_in_reach_and_the_extension_is_open():
    position = {"miles": {0: AT_650, 1: AT_650}, "spare": [M75, M75, M100, M100]}
    assert last_cards(**position, extension=True).state.ended is None
    assert last_cards(**position, extension=False).state.ended == "out_of_reach"


def test_an_extension_that_nobody_can_reach_is_a_stalemate():
    table = last_cards([M50], miles={0: AT_600, 1: AT_650}, extension=True)
    table.play(0, Extend())
    assert (table.state.ended, table.ranks()) == ("out_of_reach", {1: 1, 0: 2})


def test_stalemate_when_nothing_can_be_drawn():
    table = exodus_table(deck=[M25], hands={0: [RED_SEA]})
    table.turn(0, PlayTrial(RED_SEA, side=1))
    assert table.state.ended == "nothing_to_draw"


def test_stalemate_when_the_main_deck_runs_out_for_the_third_time():
    table = exodus_table(deck=[M50])
    for seat in 0, 1:
        table.turn(seat)
        assert table.state.ended is None
    table.turn(0)
    assert (table.state.ended, table.state.reshuffles) == ("deck_ran_out", 2)


def test_a_right_that_cannot_be_replaced_ends_the_game():
    table = exodus_table(deck=[M50], hands={0: [ENOUGH_FOOD]})
    table.state.reshuffles = 2
    table.play(0, CallRight(ENOUGH_FOOD))
    table.all_pass()
    assert table.state.ended == "deck_ran_out"


@pytest.mark.parametrize("seats", GAME.seats)
@pytest.mark.parametrize("extend", [False, True], ids=["700", "1000"])
@pytest.mark.slow
def test_under_5_percent_of_games_between_steady_bots_stall(seats, extend):
    steady = GAME.bots()["steady"]

    def bot(view, offers, rng):
        if any(isinstance(offer.action, Extend) for offer in offers):
            return Extend()
        return steady(view, offers, rng)

    stalled, games = 0, 60
    for seed in range(games):
        state, _ = GAME.setup(seats, f"{seed:032x}", {"extension": extend})
        list(play_out(GAME, state, [bot] * seats, Random(seed)))
        stalled += state.ended != "arrived"
    assert stalled < 0.05 * games
