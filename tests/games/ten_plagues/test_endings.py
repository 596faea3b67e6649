import pytest

from games.ten_plagues.actions import TakeDiscard
from games.ten_plagues.cards import EXODUS, Plague
from tests.games.ten_plagues.table import PYRAMID, cards, plagues_table

TWO, ANOTHER_TWO, THREE, FIVE = "eight_even", "seven_animals", "run_of_nine", "five_of_one_plague"
ONE_PLAGUE, TWO_PLAGUES = "hail 1 2 3 4 5 6 7 8 9", "lice 1 2 3 4 5, frogs 1 2 3 4"


def last_draw(completed, hands=(ONE_PLAGUE, TWO_PLAGUES)):
    table = plagues_table(len(completed), dict(enumerate(hands)), exodus_after=0)
    for player, names in zip(table.state.players, completed, strict=True):
        player.completed = names
    return table


def results(table):
    table.draw()
    return [(score.seat, score.rank, score.decided_by) for score in table.view().final_scores]


@pytest.mark.parametrize("last", Plague)
def test_after_the_tenth_event_the_piles_leave_and_the_exodus_card_is_shuffled_in(last):
    table = plagues_table(struck=[plague for plague in Plague if plague is not last])
    table.strike(last).answer_anyhow()
    view = table.view()
    assert view.exodus
    assert (view.discards, view.tomb, table.hand_sizes()) == ((), (), [9, 9])
    assert view.deck + len(view.out_of_game) == 101 - 18
    assert table.state.deck.count(EXODUS) == 1
    assert table.kinds()[-2:] == ["exodus_began", "turn_began"]


def test_the_exodus_card_waits_until_the_tenth_event_is_over():
    table = plagues_table(struck=list(Plague)[:9]).strike(Plague.FIRSTBORN)
    assert EXODUS not in table.state.deck


def test_during_the_exodus_nobody_draws_from_the_discard_pile():
    table = plagues_table(discards="", deck="lice 1", exodus_after=5)
    table.idle_turn()
    assert table.view().discards == ("lice_1",)
    assert table.why_not(1, TakeDiscard("lice_1")) == "discards_closed"


def test_during_the_exodus_cards_are_still_completed_with_nine_in_hand_and_no_event():
    table = plagues_table(hands={0: "hail 1 2 3 4"}, exodus_after=20)
    table.complete("hail 1 2 3 4")
    assert (table.view().seats[0].score, table.hand_sizes(), table.waiting()) == (2, [9, 9], [1])
    assert table.events("plague_struck") == []


def test_nothing_is_reshuffled_once_the_exodus_card_is_in_the_deck():
    table = plagues_table(exodus_after=81)
    while not table.state.ended:
        table.idle_turn()
    assert (table.view().deck, table.state.pyramid) == (0, list(PYRAMID))
    assert not {"reshuffled", "pyramid_cleared"} & set(table.kinds())


def test_the_game_ends_as_soon_as_the_exodus_card_is_drawn():
    table = plagues_table(exodus_after=0)
    table.draw()
    assert (table.state.ended, table.kinds()) == ("exodus", ["exodus_drawn"])
    assert (table.waiting(), table.hand_sizes()) == ([], [9, 9])


def test_it_ends_during_a_refill_too_and_the_card_counts_and_hands_stay_as_they_are():
    table = plagues_table(hands={0: "hail 1 2 3 4"}, exodus_after=3)
    table.complete("hail 1 2 3 4")
    assert (table.kinds()[-1], table.hand_sizes()) == ("exodus_drawn", [7, 9])
    assert table.view().final_scores[0].points == 2


def test_when_the_pyramid_deck_is_empty_a_completed_cards_place_stays_empty():
    table = plagues_table(hands={0: "hail 1 2 3 4"}, exodus_after=20)
    table.state.pyramid_deck = []
    table.complete("hail 1 2 3 4")
    assert (table.view(1).pyramid[0], table.waiting()) == (None, [1])


def test_the_most_points_wins():
    table = last_draw([[TWO, ANOTHER_TWO], [FIVE]])
    assert results(table) == [(1, 1, "points"), (0, 2, "points")]


def test_a_tie_goes_to_the_most_completed_cards():
    table = last_draw([[FIVE], [TWO, THREE], []])
    assert results(table) == [(1, 1, "most_completed"), (0, 2, "most_completed"), (2, 3, "points")]


def test_a_further_tie_goes_to_the_hand_with_the_fewest_different_plagues():
    table = last_draw([[TWO], [ANOTHER_TWO]], hands=(TWO_PLAGUES, ONE_PLAGUE))
    assert results(table) == [(1, 1, "fewest_plagues"), (0, 2, "fewest_plagues")]
    winner = table.view().final_scores[0]
    assert (winner.different_plagues, winner.hand) == (1, cards(ONE_PLAGUE))


def test_players_who_are_still_tied_share_the_victory():
    table = last_draw([[TWO], [ANOTHER_TWO]], hands=(ONE_PLAGUE, "lice 1 2 3 4 5 6 7 8 9"))
    assert results(table) == [(0, 1, "shared"), (1, 1, "shared")]


def test_hidden_hands_break_no_tie_until_the_game_has_ended():
    table = last_draw([[TWO], [ANOTHER_TWO]])
    assert (table.ranks(), table.view().final_scores) == ({0: 1, 1: 1}, None)
    table.draw()
    assert table.ranks() == {0: 1, 1: 2}


def test_the_pyramid_is_not_dealt_again_during_the_exodus_which_cannot_jam():
    table = plagues_table(exodus_after=30)
    for _ in range(21):
        table.idle_turn()
    assert table.state.pyramid == list(PYRAMID)
    assert table.view().turns_until_redeal is None
