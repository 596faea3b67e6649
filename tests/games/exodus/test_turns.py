from collections import Counter

import pytest

from games.core import BadData, BadSetup, to_data
from games.exodus import Exodus
from games.exodus.actions import Discard, Draw, PlayHelp, PlayMiles, PlayTrial, TakeDiscard
from games.exodus.cards import (
    AMALEK,
    BURN_THE_CALF,
    ENOUGH_FOOD,
    GOLDEN_CALF,
    HELP_FOR,
    HELPS,
    MANNA,
    PART_THE_SEA,
    RED_SEA,
    RIGHTS,
    TRIALS,
)
from tests.games.exodus.table import GAME, M25, M50, M75, M100, M150, exodus_table


def test_the_deck_is_the_52_listed_cards_and_70_house_mileage_cards():
    assert Counter(GAME.components.deck()) == {
        **dict.fromkeys(TRIALS, 2),
        **dict.fromkeys(HELPS, 6),
        **dict.fromkeys(RIGHTS, 1),
        **{M25: 10, M50: 14, M75: 14, M100: 26, M150: 6},
    }


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"mileage": {"far": 3}}, "mileage: far"),
        ({"trials": {"locusts": 2}}, "trials: locusts"),
        ({"helps": {"manna": -1}}, "manna"),
        ({"mileage": {}, "helps": {}}, "at least 41"),
    ],
)
def test_components_that_cannot_be_played_are_refused(change, complaint):
    with pytest.raises(BadData, match=complaint):
        Exodus(to_data(GAME.components) | change)


@pytest.mark.parametrize(
    ("seats", "cards", "sides"), [(2, 6, 2), (3, 6, 3), (4, 6, 4), (6, 5, 3), (8, 5, 4)]
)
def test_everyone_is_dealt_six_cards_or_five_in_pairs(seats, cards, sides):
    state, _ = GAME.setup(seats, "1" * 32)
    assert [len(hand) for hand in state.hands] == [cards] * seats
    assert len(state.sides) == sides


@pytest.mark.parametrize("seats", [1, 5, 7])
def test_five_or_seven_cannot_play(seats):
    with pytest.raises(BadSetup):
        GAME.setup(seats, "1" * 32)


def test_play_begins_to_the_right_of_the_dealer_and_goes_to_the_right():
    table = exodus_table(seats=3)
    assert GAME.view(table.state, None).dealer == 2
    for seat in 0, 1, 2, 0:
        assert table.waiting() == [seat]
        table.turn(seat)
    assert table.state.rounds == 1


def test_a_turn_is_one_draw_and_then_one_play():
    table = exodus_table()
    assert table.why_not(0, PlayMiles(M50)) == "draw_first"
    assert table.why_not(1, Draw(1)) == "not_your_turn"
    table.draw(0)
    assert table.why_not(0, Draw(1)) == "already_drawn"
    assert table.why_not(0, PlayMiles(M100)) == "not_in_hand"
    table.play(0, PlayMiles(M50))
    assert (table.miles(0), table.hand_sizes(), table.waiting()) == (50, [6, 6], [1])


def test_only_the_player_who_draws_sees_the_card():
    table = exodus_table(seats=6, deck=[M25, M150])
    outcome = GAME.apply(table.state, 0, Draw(1))
    assert outcome.revealed
    assert M150 in str(outcome.events_for(0))
    for onlooker in 1, 3, None:
        assert M150 not in str([outcome.events_for(onlooker), GAME.view(table.state, onlooker)])


def test_the_discard_pile_starts_empty_and_only_its_top_card_can_be_taken():
    assert GAME.setup(2, "1" * 32)[0].discards == []
    assert exodus_table().why_not(0, TakeDiscard(M50, 1)) == "no_discards"
    table = exodus_table(discards=[M100, MANNA])
    assert table.why_not(0, TakeDiscard(M100, 1)) == "overtaken"
    assert table.why_not(0, TakeDiscard(MANNA, 1)) is None


def test_whoever_takes_the_discard_must_discard_and_may_discard_that_card():
    table = exodus_table(discards=[M100])
    table.take(0)
    assert table.why_not(0, PlayMiles(M100)) == "must_discard"
    table.play(0, Discard(M100))
    assert (table.state.discards, table.waiting()) == ([M100], [1])


def test_a_card_taken_from_the_discards_is_known_to_all_until_one_like_it_is_played():
    table = exodus_table(discards=[M100])
    table.take(0)
    table.play(0, Discard(M50))
    assert GAME.view(table.state, 1).seats[0].known == (M100,)
    table.turn(1)
    table.turn(0, PlayMiles(M100))
    assert GAME.view(table.state, 1).seats[0].known == ()


def test_after_two_full_rounds_with_no_main_deck_draw_the_next_player_must_draw():
    table = exodus_table(discards=[M50])
    for seat in 0, 1, 0, 1:
        table.take(seat)
        table.play(seat, Discard(M50))
    assert table.why_not(0, table.taking()) == "must_draw_from_deck"
    table.turn(0)
    assert table.why_not(1, table.taking()) is None


def test_a_draw_that_finds_the_deck_empty_reshuffles_the_whole_discard_pile():
    table = exodus_table(deck=[], discards=[M25, M75, M100])
    table.draw(0)
    assert table.state.discards == []
    assert sorted([*table.state.deck, table.state.drawn]) == sorted([M25, M75, M100])


def test_a_right_may_not_be_discarded():
    table = exodus_table(hands={0: [ENOUGH_FOOD]})
    table.draw(0)
    assert table.why_not(0, Discard(ENOUGH_FOOD)) == "rights_stay"


def test_only_one_150_goes_on_a_mileage_pile():
    table = exodus_table(hands={0: [M150], 1: [M150]}, miles={0: [150]})
    table.draw(0)
    assert table.why_not(0, PlayMiles(M150)) == "second_150"
    table.play(0, Discard(M50))
    table.turn(1, PlayMiles(M150))
    assert table.miles(1) == 150


@pytest.mark.parametrize("trial", TRIALS)
def test_a_trial_stops_mileage_until_its_help_covers_it(trial):
    table = exodus_table(hands={0: [trial], 1: [HELP_FOR[trial]]})
    table.turn(0, PlayTrial(trial, side=1))
    table.draw(1)
    assert table.why_not(1, PlayMiles(M50)) == "stopped_by_trial"
    table.play(1, PlayHelp(HELP_FOR[trial]))
    table.turn(0)
    table.turn(1, PlayMiles(M50))
    assert table.miles(1) == 50


def test_only_the_topmost_trial_counts_as_in_the_red_sea_and_golden_calf_example():
    table = exodus_table(
        trials={1: [RED_SEA]}, hands={0: [GOLDEN_CALF], 1: [PART_THE_SEA, BURN_THE_CALF]}
    )
    table.turn(0, PlayTrial(GOLDEN_CALF, side=1))
    table.draw(1)
    assert table.why_not(1, PlayHelp(PART_THE_SEA)) == "no_matching_trial"
    table.play(1, PlayHelp(BURN_THE_CALF))
    table.turn(0)
    table.turn(1, PlayMiles(M50))
    assert table.miles(1) == 50


def test_a_help_needs_its_trial_on_ones_own_pile():
    table = exodus_table(trials={1: [RED_SEA]}, hands={0: [PART_THE_SEA]})
    table.draw(0)
    assert table.why_not(0, PlayHelp(PART_THE_SEA)) == "no_matching_trial"


def test_a_stopped_side_can_still_play_a_trial_but_never_on_itself():
    table = exodus_table(trials={0: [RED_SEA]}, hands={0: [AMALEK]})
    table.draw(0)
    assert table.why_not(0, PlayTrial(AMALEK, side=0)) == "not_a_rival"
    assert table.why_not(0, PlayTrial(AMALEK, side=1)) is None


def test_partners_sit_opposite_and_share_both_piles():
    table = exodus_table(seats=6, hands={0: [M150], 1: [RED_SEA], 3: [PART_THE_SEA, M150]})
    table.turn(0, PlayMiles(M150))
    table.turn(1, PlayTrial(RED_SEA, side=0))
    table.turn(2)
    table.draw(3)
    assert table.why_not(3, PlayMiles(M150)) == "second_150"
    table.play(3, PlayHelp(PART_THE_SEA))
    assert table.trials(0) == [RED_SEA, PART_THE_SEA]
    assert table.hand_sizes() == [5] * 6
