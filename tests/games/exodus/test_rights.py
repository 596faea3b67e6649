import pytest

from games.core import Pass
from games.exodus.actions import CallRight, Discard, Draw, GiveUp, PlayMiles, PlayTrial
from games.exodus.cards import (
    AMALEK,
    CLEAN_WATER,
    ENOUGH_FOOD,
    FREEDOM_FROM_VIOLENCE,
    GOLDEN_CALF,
    NO_FALSE_WORSHIP,
    NOTHING_TO_EAT,
    POLLUTED_WATER,
    RED_SEA,
    REPEL_AMALEK,
    RIGHTS,
)
from tests.games.exodus.table import M25, M50, M100, exodus_table


def call(table, seat, right=ENOUGH_FOOD):
    table.play(seat, CallRight(right))
    table.all_pass()


def test_a_right_called_out_of_turn_is_replaced_and_play_goes_on_from_the_callers_right():
    table = exodus_table(seats=4, hands={2: [ENOUGH_FOOD]})
    call(table, 2)
    assert (table.state.rights, table.hand_sizes()) == ([ENOUGH_FOOD], [6] * 4)
    table.turn(2)
    assert table.waiting() == [3]


@pytest.mark.parametrize("source", ["draw", "take"])
def test_whoever_has_drawn_must_first_discard_but_never_a_right(source):
    table = exodus_table(hands={0: [CLEAN_WATER, M100], 1: [ENOUGH_FOOD]}, discards=[M25])
    getattr(table, source)(0)
    call(table, 1)
    assert (table.waiting(), table.state.rights) == ([0], [])
    assert table.why_not(0, GiveUp(CLEAN_WATER)) == "rights_stay"
    table.play(0, GiveUp(M100))
    assert (table.waiting(), table.hand_sizes()) == ([1], [6, 6])


def test_a_move_that_a_right_overtook_is_refused_and_not_taken_for_the_forced_discard():
    table = exodus_table(hands={1: [ENOUGH_FOOD]})
    table.draw(0)
    table.play(1, CallRight(ENOUGH_FOOD))
    assert table.why_not(0, Discard(M50)) == "window_open"
    table.all_pass()
    assert table.why_not(0, Discard(M50)) == table.why_not(0, PlayMiles(M50)) == "interrupted"


def test_a_draw_meant_for_an_earlier_turn_is_refused():
    table = exodus_table(hands={1: [ENOUGH_FOOD]})
    call(table, 1)
    table.turn(1)
    assert table.why_not(0, Draw(turn=1)) == "overtaken"


def test_a_right_played_as_ones_own_move_is_replaced_by_the_card_already_drawn():
    table = exodus_table(hands={0: [ENOUGH_FOOD]})
    deck = len(table.state.deck)
    table.draw(0)
    call(table, 0)
    assert (len(table.state.deck), table.hand_sizes()) == (deck - 1, [6, 6])
    table.turn(0)
    assert (table.waiting(), table.hand_sizes()) == ([1], [6, 6])


def test_a_caller_who_took_the_discard_still_owes_a_discard():
    table = exodus_table(hands={0: [ENOUGH_FOOD]}, discards=[M25])
    table.take(0)
    call(table, 0)
    table.play(0, GiveUp(M50))
    table.turn(0)
    assert table.hand_sizes() == [6, 6]


@pytest.mark.parametrize(
    ("right", "trial"),
    [
        (ENOUGH_FOOD, NOTHING_TO_EAT),
        (CLEAN_WATER, POLLUTED_WATER),
        (NO_FALSE_WORSHIP, GOLDEN_CALF),
        (FREEDOM_FROM_VIOLENCE, AMALEK),
    ],
)
def test_a_right_lifts_its_trial_and_protects_everyone_for_the_rest_of_the_game(right, trial):
    table = exodus_table(trials={0: [trial]}, hands={1: [right, trial]})
    call(table, 1, right)
    assert (table.trials(0), table.state.discards) == ([], [trial])
    table.draw(1)
    assert table.why_not(1, PlayTrial(trial, side=0)) == "trial_banned"


def test_a_right_clears_the_trials_stacked_beneath_its_own_down_to_a_help():
    table = exodus_table(
        trials={0: [AMALEK, REPEL_AMALEK, RED_SEA, NOTHING_TO_EAT]}, hands={1: [ENOUGH_FOOD]}
    )
    call(table, 1)
    assert table.trials(0) == [AMALEK, REPEL_AMALEK]


def test_a_matching_trial_buried_under_another_stays():
    table = exodus_table(trials={0: [NOTHING_TO_EAT, RED_SEA]}, hands={1: [ENOUGH_FOOD]})
    call(table, 1)
    assert table.trials(0) == [NOTHING_TO_EAT, RED_SEA]


def test_piles_are_cleared_from_the_caller_rightwards_top_card_first():
    table = exodus_table(
        seats=3,
        trials={0: [AMALEK, NOTHING_TO_EAT], 2: [RED_SEA, NOTHING_TO_EAT]},
        hands={1: [ENOUGH_FOOD]},
    )
    call(table, 1)
    assert table.state.discards == [NOTHING_TO_EAT, RED_SEA, NOTHING_TO_EAT, AMALEK]


def test_a_call_opens_a_window_for_every_seat_the_callers_too():
    table = exodus_table(seats=3, hands={1: [ENOUGH_FOOD]})
    table.play(1, CallRight(ENOUGH_FOOD))
    assert sorted(table.waiting()) == [0, 1, 2]
    table.play(2, Pass(1))
    assert table.why_not(2, Pass(1)) == table.why_not(0, Pass(2)) == "window_closed"


def test_the_last_right_opens_no_window():
    table = exodus_table(hands={1: [ENOUGH_FOOD]}, rights=RIGHTS[1:])
    table.play(1, CallRight(ENOUGH_FOOD))
    assert (table.state.window, table.waiting()) == (None, [1])


def test_calls_made_together_take_turns_in_the_order_food_water_worship_violence():
    holders = {0: FREEDOM_FROM_VIOLENCE, 1: CLEAN_WATER, 2: NO_FALSE_WORSHIP, 3: ENOUGH_FOOD}
    table = exodus_table(seats=4, hands={seat: [right] for seat, right in holders.items()})
    for seat, right in holders.items():
        table.play(seat, CallRight(right))
    assert (table.state.rights, table.hand_sizes()) == (list(RIGHTS), [6] * 4)
    for seat in 3, 1, 2, 0:
        table.turn(seat)
    assert table.waiting() == [1]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_right_called_together_with_anothers_is_still_ones_own_move_whichever_is_first(order):
    rights = {0: ENOUGH_FOOD, 1: CLEAN_WATER}
    table = exodus_table(hands={seat: [right] for seat, right in rights.items()})
    table.draw(0)
    for seat in order:
        table.play(seat, CallRight(rights[seat]))
    table.all_pass()
    assert (table.state.step, table.waiting(), table.hand_sizes()) == ("draw", [0], [6, 6])


def test_a_right_called_after_the_window_does_not_spare_the_forced_discard():
    table = exodus_table(hands={0: [ENOUGH_FOOD], 1: [CLEAN_WATER]})
    table.draw(0)
    call(table, 1, CLEAN_WATER)
    call(table, 0)
    table.play(0, GiveUp(M50))
    assert (table.waiting(), table.hand_sizes()) == ([0], [6, 6])


def test_a_player_who_calls_two_rights_together_takes_one_turn():
    table = exodus_table(seats=3, hands={1: [ENOUGH_FOOD, CLEAN_WATER]})
    table.play(1, CallRight(CLEAN_WATER))
    call(table, 1)
    table.turn(1)
    assert (table.waiting(), table.hand_sizes()) == ([2], [6] * 3)


def test_a_later_call_cancels_the_turns_still_queued():
    table = exodus_table(seats=4, hands={1: [ENOUGH_FOOD], 2: [NO_FALSE_WORSHIP], 0: [CLEAN_WATER]})
    table.play(0, CallRight(CLEAN_WATER))
    call(table, 1)
    assert (table.waiting(), table.state.queued_turns) == ([1], [0])
    call(table, 2, NO_FALSE_WORSHIP)
    table.turn(2)
    assert table.waiting() == [3]


def test_a_call_during_the_forced_discard_is_a_later_call_and_both_take_effect():
    table = exodus_table(seats=4, hands={1: [ENOUGH_FOOD], 2: [CLEAN_WATER]})
    table.draw(0)
    call(table, 1)
    call(table, 2, CLEAN_WATER)
    table.play(0, GiveUp(M50))
    assert (table.state.rights, table.hand_sizes()) == ([ENOUGH_FOOD, CLEAN_WATER], [6] * 4)
    table.turn(2)
    assert table.waiting() == [3]


def test_a_round_is_not_over_until_the_players_whom_a_right_skipped_have_played():
    table = exodus_table(seats=3, hands={2: [ENOUGH_FOOD]})
    table.turn(0)
    call(table, 2)
    table.turn(2)
    table.turn(0)
    assert table.state.rounds == 0
    table.turn(1)
    assert table.state.rounds == 1


def test_a_right_is_replaced_before_its_trials_reach_the_discards():
    table = exodus_table(
        hands={1: [ENOUGH_FOOD]}, trials={0: [NOTHING_TO_EAT]}, deck=[], discards=[M25, M25]
    )
    call(table, 1)
    assert (table.state.deck, table.state.discards) == ([M25], [NOTHING_TO_EAT])
    assert M25 in table.state.hands[1]
