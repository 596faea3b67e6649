import pytest

from games.ten_plagues.actions import (
    Discard,
    Draw,
    GiveUp,
    NameNumber,
    NamePlague,
    PassCards,
    RemovePyramidCard,
    Swap,
    TakeDiscard,
)
from games.ten_plagues.cards import Plague
from games.ten_plagues.pauses import Guess
from tests.games.ten_plagues.probe import census
from tests.games.ten_plagues.table import PYRAMID, cards, plagues_table

NO_PAIR = (
    "blood 1, frogs 2, lice 3, wild_beasts 4, pestilence 5, boils 6, hail 7, locusts 8, "
    "darkness 9, firstborn 10"
)


def refills(table):
    return [(event.seat, event.count) for event in table.events("drew")]


def losses(table):
    return [(event.seat, event.cards) for event in table.events("cards_lost")]


def shown(table):
    return [event.seat for event in table.events("hand_shown")]


@pytest.mark.parametrize("plague", Plague)
def test_the_completer_stays_the_current_player_until_the_event_is_over(plague):
    table = plagues_table(3, turn=1).strike(plague)
    if table.state.event:
        assert table.state.turn == 1
        assert table.why_not(table.waiting()[0], Draw()) == "answer_the_plague"
    table.answer_anyhow()
    assert table.waiting() == [2]
    assert table.hand_sizes() == [9 if plague is Plague.FIRSTBORN else 10] * 3


@pytest.mark.parametrize("left", ["", "blood 1"])
@pytest.mark.parametrize("plague", Plague)
def test_an_event_outlasts_the_deck(plague, left):
    table = plagues_table(4)
    before = census(table.state)
    table.strike(plague, then=left).answer_anyhow()
    assert census(table.state) == before
    assert len(table.state.discards) == 1


class TestBlood:
    def test_a_blood_card_on_the_discard_pile_cannot_be_taken(self):
        table = plagues_table(discards="blood 3", struck=[Plague.BLOOD])
        assert table.why_not(0, TakeDiscard("blood_3")) == "blood_forbidden"
        assert not any(place.progress.discard_helps for place in table.view(0).pyramid)

    def test_every_draw_is_shown_and_remembered(self):
        table = plagues_table(deck="lice 3", struck=[Plague.BLOOD])
        table.draw()
        assert table.events("draw_shown")[0].card == "lice_3"
        assert (table.known(0), table.waiting()) == (("lice_3",), [0])

    def test_a_drawn_blood_card_goes_to_the_tomb_and_ends_the_turn_with_no_completion(self):
        table = plagues_table(hands={0: "hail 1 2 3 4"}, deck="blood 3", struck=[Plague.BLOOD])
        table.draw()
        assert (table.state.tomb, table.hand_sizes()) == (["blood_3"], [10, 10])
        assert (table.waiting(), table.offers(0)) == ([1], [])

    def test_it_lasts_until_the_next_completion_whose_refill_is_free_of_it(self):
        table = plagues_table(
            hands={0: "hail 1 2 3 4"}, deck="lice 1, blood 1 2 3 4", struck=[Plague.BLOOD]
        )
        table.complete("hail 1 2 3 4")
        assert table.holds(0, "blood 1 2 3 4")
        assert (table.known(0), table.view().blood) == ((), False)

    def test_as_the_last_event_it_governs_turn_draws_to_the_end_but_never_refills(self):
        table = plagues_table(
            hands={0: "hail 1 2 3 4"}, deck="lice 1, blood 1 2 3 4 5", exodus_after=20
        )
        table.state.plagues.reverse()
        table.complete("hail 1 2 3 4")
        assert table.holds(0, "blood 1 2 3 4")
        table.draw()
        assert (table.state.tomb[-1], table.waiting()) == ("blood_5", [0])


class TestFrogs:
    def table(self):
        hands = {seat: f"hail {seat + 1}" for seat in range(4)}
        return plagues_table(4, hands, deck="lice 1 2 3 4", turn=2).strike(Plague.FROGS)

    def test_the_last_of_four_players_still_has_four_cards_and_the_rest_go_to_the_tomb(self):
        table = self.table()
        assert table.view().event.display == cards("lice 1 2 3 4")
        for seat, give, take in (
            (2, "hail_3", "lice_1"),
            (3, "hail_4", "hail_3"),
            (0, "hail_1", "lice_4"),
        ):
            assert table.waiting() == [seat]
            table.play(seat, Swap(give, take))
        assert table.view().event.display == cards("hail 4, lice 2 3, hail 1")
        table.play(1, Swap("hail_2", "lice_2"))
        assert tuple(table.state.tomb[-4:]) == cards("hail 4 2, lice 3, hail 1")
        assert [table.known(seat) for seat in range(4)] == [
            *(("lice_4",), ("lice_2",), ("lice_1",), ("hail_3",))
        ]

    def test_the_swap_is_compulsory_and_the_card_given_was_in_the_hand_before_it(self):
        table = self.table()
        assert {offer.action.type for offer in table.offers(2)} == {"swap"}
        assert table.why_not(2, Swap("lice_1", "lice_1")) == "not_in_hand"
        assert table.why_not(2, Swap("hail_3", "hail_3")) == "not_in_display"


class TestLice:
    def table(self, seats):
        hands = {
            seat: f"blood {seat + 1}, frogs {seat + 1}, lice {seat + 1}" for seat in range(seats)
        }
        return plagues_table(seats, hands).strike(Plague.LICE)

    def all_pass(self, table):
        for seat in reversed(table.waiting()):
            table.play(seat, PassCards(cards(f"frogs {seat + 1}, blood {seat + 1}")))
        return table

    def test_each_player_gives_one_card_to_the_left_and_one_to_the_right(self):
        table = self.all_pass(self.table(4))
        assert table.holds(1, "frogs 1, blood 3")
        assert table.holds(3, "frogs 3, blood 1")

    def test_with_two_players_both_cards_go_to_the_other(self):
        table = self.all_pass(self.table(2))
        assert table.holds(0, "frogs 2, blood 2")
        assert table.holds(1, "frogs 1, blood 1")

    def test_all_choose_at_once_in_secret_and_nothing_moves_until_all_have(self):
        table = self.table(3)
        offers = table.offers(0)
        assert table.why_not(1, PassCards(cards("frogs 2"))) == "wrong_count"
        table.play(1, PassCards(cards("frogs 2, blood 2")))
        assert (table.waiting(), table.offers(0)) == ([0, 2], offers)
        assert table.holds(1, "frogs 2, blood 2")
        assert (table.view(1).choice, table.view(0).choice) == (cards("frogs 2, blood 2"), None)
        assert [seat.has_chosen for seat in table.view().seats] == [False, True, False]
        assert table.why_not(1, PassCards(cards("lice 2, blood 2"))) == "already_chosen"

    def test_only_giver_and_receiver_see_a_card(self):
        table = self.all_pass(self.table(4))
        gifts = {event.card for event in table.events("gift_seen", seen_by=0)}
        assert gifts == set(cards("frogs 1 4, blood 1 2"))
        assert (table.events("gift_seen"), len(table.events("card_passed"))) == ([], 8)
        assert [table.known(1, to) for to in (0, 2, 3, None)] == [
            ("frogs_1",),
            ("blood_3",),
            (),
            (),
        ]

    def test_a_gift_is_forgotten_when_it_is_discarded(self):
        table = self.all_pass(self.table(3))
        table.draw()
        table.play(1, Discard("frogs_1"))
        assert table.state.players[0].learnt == ["blood_1"]

    def test_known_cards_are_forgotten_since_any_may_have_moved(self):
        table = self.table(3)
        table.state.known = ["lice_1"]
        self.all_pass(table)
        assert not any("lice_1" in table.known(0, to) for to in (1, 2, None))

    def test_two_players_see_every_card_that_moves_so_only_spectators_forget(self):
        table = self.table(2)
        table.state.known = ["frogs_1", "lice_1"]
        self.all_pass(table)
        assert (table.known(0, to=1), table.known(0)) == (cards("blood 2, frogs 2, lice 1"), ())

    def test_it_is_the_first_reshuffle(self):
        view = self.all_pass(self.table(2)).view()
        assert (view.deck, len(view.discards), view.tomb) == (79, 1, ())


class TestWildBeasts:
    def table(self):
        return plagues_table(deck="lice 1 7, hail 7, frogs 2 3").strike(Plague.WILD_BEASTS)

    def test_three_misses_go_to_the_tomb_and_the_next_player_guesses(self):
        table = self.table()
        table.play(0, NamePlague(Plague.FROGS))
        assert tuple(table.state.tomb[-3:]) == cards("lice 1 7, hail 7")
        assert (table.waiting(), table.hand_sizes()) == ([1], [10, 10])

    def test_a_match_stops_the_flipping_and_is_kept_in_place_of_a_card_from_the_hand(self):
        table = self.table()
        given = table.state.hand(0)[0]
        table.play(0, NameNumber(7))
        assert table.view().event.guesses == (Guess(0, None, 7, cards("lice 1 7"), "lice_7"),)
        assert table.why_not(0, NameNumber(7)) == "answer_the_plague"
        table.play(0, GiveUp(Plague.WILD_BEASTS, (given,)))
        assert (table.state.tomb[-2:], table.state.deck[-1]) == (["lice_1", given], "hail_7")
        assert (table.known(0), table.waiting()) == (("lice_7",), [1])

    def test_the_card_just_kept_may_be_the_one_discarded(self):
        table = self.table()
        table.play(0, NamePlague(Plague.HAIL))
        table.give_up(0, "hail 7")
        assert (table.state.tomb[-1], table.known(0)) == ("hail_7", ())


class TestPestilence:
    def table(self):
        hands = {
            0: "frogs 1, lice 1, wild_beasts 1, locusts 1, pestilence 1 2 3 4 5 6",
            1: "frogs 2, lice 2, hail 1 2 3 4 5 6 7 8",
            2: "firstborn 1 2 3 4 5 6 7 8 9 10",
        }
        return plagues_table(3, hands, turn=1).strike(Plague.PESTILENCE)

    def test_any_three_animals_must_go_and_pestilence_cards_are_not_animals(self):
        table = self.table()
        assert table.why_not(0, table.giving_up("locusts 1, wild_beasts 1, lice 1")) is None
        assert table.why_not(0, table.giving_up("frogs 1, lice 1")) == "wrong_count"
        assert table.why_not(0, table.giving_up("frogs 1, lice 1, pestilence 1")) == "not_an_animal"
        assert tuple(table.view(0).obstacles) == cards("pestilence 1 2 3 4 5 6")

    def test_a_player_is_asked_even_when_their_hand_leaves_one_answer(self):
        table = self.table()
        assert table.waiting() == [1, 2, 0]
        assert [offer.action for offer in table.offers(2)] == [GiveUp(Plague.PESTILENCE)]

    def test_a_hand_short_of_animals_is_shown_and_losses_and_refills_go_in_turn_order(self):
        table = self.table()
        hand = table.view(1).hand
        table.give_up(0, "frogs 1, lice 1, locusts 1")
        table.give_up(2)
        assert (shown(table), losses(table)) == ([], [])
        table.give_up(1, "frogs 2, lice 2")
        assert (shown(table), table.events("hand_shown")[0].cards) == ([1, 2], hand)
        assert losses(table) == [
            (1, cards("frogs 2, lice 2")),
            (0, cards("frogs 1, lice 1, locusts 1")),
        ]
        assert refills(table) == [(1, 2), (0, 3)]
        assert table.known(1) == cards("hail 1 2 3 4 5 6 7 8")


class TestBoils:
    def table(self, *hands):
        return plagues_table(len(hands), dict(enumerate(hands))).strike(Plague.BOILS)

    def test_all_who_tie_for_the_highest_sum_are_safe_and_shown_boils_stay_in_hand(self):
        table = self.table("boils 1 2 4", "boils 7", "boils 6")
        sums = [(each.total, each.safe) for each in table.view().event.shown]
        assert (sums, table.waiting()) == ([(7, True), (7, True), (6, False)], [2])
        assert table.why_not(0, table.giving_up("boils 1 2")) == "safe_from_boils"
        assert table.known(0) == cards("boils 1 2 4")

    def test_if_nobody_has_boils_nobody_is_safe(self):
        assert self.table("", "").waiting() == [0, 1]

    def test_if_everyone_is_safe_play_goes_on(self):
        table = self.table("boils 1 2", "boils 3")
        assert (table.state.event, table.waiting()) == (None, [1])

    def test_the_others_lose_two_cards_that_match_in_number_or_in_plague(self):
        table = self.table("boils 10", "hail 1 2, lice 1, frogs 9, firstborn 3 4 5 6 7 8")
        assert table.why_not(1, table.giving_up("hail 2 1")) is None
        assert table.why_not(1, table.giving_up("hail 2, lice 1")) == "not_a_pair"
        assert table.why_not(1, table.giving_up("")) == "not_a_pair"
        assert table.view(1).obstacles == {"frogs_9": "no_match"}
        table.give_up(1, "hail 1, lice 1")
        assert (losses(table), refills(table)) == ([(1, cards("lice 1, hail 1"))], [(1, 2)])

    def test_a_hand_without_a_pair_is_shown_and_loses_nothing(self):
        table = self.table("boils 10", NO_PAIR)
        table.give_up(1)
        assert (shown(table), losses(table), table.known(1)) == ([1], [], cards(NO_PAIR))


class TestHail:
    def test_each_player_in_turn_removes_a_face_up_card_never_a_completed_one(self):
        table = plagues_table(turn=1).strike(Plague.HAIL)
        assert table.why_not(0, RemovePyramidCard(PYRAMID[1])) == "not_your_turn"
        assert table.why_not(1, RemovePyramidCard(PYRAMID[0])) == "not_in_pyramid"
        table.play(1, RemovePyramidCard(PYRAMID[1]))
        assert (table.view().pyramid[1], table.waiting(), len(table.offers(0))) == (None, [0], 4)

    def test_the_removed_cards_are_shuffled_back_before_the_pyramid_is_refilled(self):
        table = plagues_table().strike(Plague.HAIL)
        table.state.pyramid_deck = []
        table.play(0, RemovePyramidCard(PYRAMID[1]))
        table.play(1, RemovePyramidCard(PYRAMID[4]))
        assert set(table.state.pyramid[1:]) == set(PYRAMID[1:])

    def test_it_is_the_second_reshuffle(self):
        table = plagues_table().strike(Plague.HAIL)
        table.answer_anyhow()
        assert (table.view().deck, len(table.view().discards), table.view().tomb) == (79, 1, ())


class TestLocusts:
    def table(self):
        hands = {0: "frogs 1 2 3", 2: "frogs 4"}
        return plagues_table(3, hands, deck="frogs 9", turn=2).strike(Plague.LOCUSTS)

    def test_the_revealed_card_and_every_held_card_of_its_plague_go_to_the_tomb(self):
        table = self.table()
        assert tuple(table.state.tomb[-5:]) == cards("frogs 9 4 1 2 3")
        assert refills(table) == [(2, 1), (0, 3)]

    def test_a_hand_without_that_plague_is_shown_and_loses_nothing(self):
        table = self.table()
        assert (shown(table), len(table.known(1))) == ([1], 10)


class TestDarkness:
    def test_each_player_in_turn_loses_a_card_to_the_tomb_and_then_all_refill(self):
        table = plagues_table(3, turn=1).strike(Plague.DARKNESS)
        assert losses(table) == [
            (seat, (card,)) for seat, card in zip((1, 2, 0), table.view().tomb[-3:], strict=True)
        ]
        assert refills(table) == [(1, 1), (2, 1), (0, 1)]

    def test_any_card_of_the_hand_may_be_the_one(self):
        lost = set()
        for counter in range(80):
            table = plagues_table(hands={0: NO_PAIR})
            table.state.chance.counter = counter
            lost.update(losses(table.strike(Plague.DARKNESS))[0][1])
        assert lost == set(cards(NO_PAIR))


class TestDeathOfTheFirstborn:
    def table(self, **position):
        hands = {0: NO_PAIR, 1: "hail 1 2 3 4 8, lice 1 2 4 5 8"}
        return plagues_table(hands=hands, **position).strike(Plague.FIRSTBORN)

    def test_everyone_loses_their_highest_number_and_chooses_between_equals(self):
        table = self.table()
        assert table.waiting() == [0, 1]
        assert table.why_not(1, table.giving_up("lice 5")) == "not_highest"
        assert table.why_not(1, table.giving_up("lice 8")) is None
        table.give_up(1, "hail 8")
        table.give_up(0, "firstborn 10")
        assert table.state.tomb[-2:] == ["firstborn_10", "hail_8"]
        assert (refills(table), table.hand_sizes(), table.view().hand_limit) == ([], [9, 9], 9)

    def test_when_it_comes_early_in_the_variant_the_rest_is_played_with_nine_cards(self):
        table = plagues_table(hands={0: "hail 1 2 3 4"}, struck=[Plague.FIRSTBORN])
        table.state.event_deck.append(table.state.event_deck.pop(0))
        table.complete("hail 1 2 3 4")
        assert (table.view().current_plague, table.hand_sizes()) == (Plague.DARKNESS, [9, 9])

    def test_one_of_each_plague_is_replaced_if_it_is_showing(self):
        table = self.table(
            pyramid=(*PYRAMID[:4], "one_of_each_plague"), next_goals=["eight_even", "run_of_seven"]
        )
        table.answer_anyhow()
        assert (table.state.pyramid[4], table.state.retired) == (
            "run_of_seven",
            ["one_of_each_plague"],
        )

    def test_one_of_each_plague_is_replaced_whenever_it_shows_later(self):
        table = plagues_table(
            hands={0: "hail 1 2 3 4"},
            next_goals=["one_of_each_plague", "run_of_seven"],
            struck=[Plague.FIRSTBORN],
        )
        table.complete("hail 1 2 3 4")
        assert table.state.pyramid[0] == "run_of_seven"
        assert table.events("pyramid_card_retired")[0].pyramid_card.id == "one_of_each_plague"
