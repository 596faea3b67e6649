import pytest

from games.core import to_data
from games.core.simulation import simulate
from games.ten_plagues import TenPlagues
from games.ten_plagues.actions import Complete, Discard, DiscardToComplete, Draw, TakeDiscard
from games.ten_plagues.cards import CARDS, Plague
from games.ten_plagues.goals import Groups
from games.ten_plagues.progress import Progress
from tests.games.ten_plagues.table import FOUR_ALIKE, GAME, PYRAMID, cards, plagues_table

FOUR_HAIL = "hail 1 2 3 4, blood 6, frogs 6, lice 8, boils 8, locusts 10, firstborn 10"
FIVE_HAIL = "hail 1 2 3 4 5, frogs 6, lice 8, boils 8, locusts 10, firstborn 10"
CURRENT = "three_of_the_current_plague"


@pytest.mark.parametrize("seats", GAME.seats)
def test_setup_deals_ten_each_one_discard_and_a_pyramid_of_five(seats):
    view = GAME.view(GAME.setup(seats, "a" * 32)[0], 0)
    assert len(set(CARDS)) == 100
    assert [seat.cards for seat in view.seats] == [10] * seats
    assert (view.deck, len(view.discards), view.tomb) == (99 - 10 * seats, 1, ())
    assert (sum(map(bool, view.pyramid)), view.pyramid_deck) == (5, 19)


def test_the_events_are_in_order_unless_the_variant_shuffles_and_hides_them():
    standard, _ = GAME.setup(2, "a" * 32)
    variant, _ = GAME.setup(2, "a" * 32, {"events": "shuffled"})
    assert GAME.view(standard, 0).plagues_to_come == tuple(Plague)
    assert GAME.view(variant, 0).plagues_to_come == (None,) * 10
    assert variant.event_deck != standard.event_deck
    assert sorted(variant.event_deck) == sorted(Plague)


def test_a_turn_is_a_draw_then_a_discard_and_play_passes_clockwise():
    table = plagues_table(3, hands={0: FOUR_HAIL}, deck="frogs 1")
    assert table.why_not(0, Discard("hail_1")) == "draw_first"
    assert table.why_not(1, Draw()) == "not_your_turn"
    table.draw()
    assert table.holds(0, "frogs 1")
    assert table.why_not(0, Draw()) == "discard_next"
    assert table.why_not(0, Discard("frogs_2")) == "not_in_hand"
    table.play(0, Discard("hail_1"))
    assert (table.view().discards[-1], table.waiting()) == ("hail_1", [1])


def test_a_drawn_card_is_seen_by_its_owner_alone():
    table = plagues_table(deck="frogs 1")
    table.draw()
    assert table.events("received", seen_by=0)[0].cards == ("frogs_1",)
    assert table.events("received", seen_by=1) == []
    assert (table.view(0).drawn, table.view(1).drawn) == ("frogs_1", None)


def test_only_the_top_discard_can_be_taken_and_never_a_card_from_the_tomb():
    table = plagues_table(discards="lice 1 2")
    table.state.tomb.append(table.state.deck.pop())
    assert [offer.action for offer in table.offers(0)] == [Draw(), TakeDiscard("lice_2")]
    assert table.why_not(0, TakeDiscard(table.state.tomb[0])) == "not_on_top"


def test_the_card_taken_from_the_discards_is_known_to_all_and_may_be_discarded_again():
    table = plagues_table(discards="lice 2")
    table.play(0, TakeDiscard("lice_2"))
    assert table.known(0) == table.known(0, to=1) == ("lice_2",)
    table.play(0, Discard("lice_2"))
    assert (table.state.known, table.view().discards) == ([], ("lice_2",))


def test_completing_lays_cards_in_the_tomb_then_refills_then_deals_a_goal_then_an_event():
    table = plagues_table(hands={0: FOUR_HAIL}, next_goals=["eight_even"])
    table.complete("hail 4 2 3 1")
    assert table.kinds()[3:] == [
        *("completed", "drew", "received", "pyramid_card_dealt", "plague_struck", "turn_began")
    ]
    view = table.view()
    assert view.tomb == cards("hail 1 2 3 4")
    assert ([card.id for card in view.seats[0].completed], view.seats[0].score) == ([FOUR_ALIKE], 2)
    assert table.state.pyramid == ["eight_even", *PYRAMID[1:]]
    assert table.hand_sizes() == [10, 10]


def test_only_one_pyramid_card_is_completed_in_a_turn():
    table = plagues_table(
        hands={0: "hail 1 2 3 4, lice 5 6 7 8 9"}, next_goals=["five_of_one_plague"]
    )
    table.complete("hail 1 2 3 4")
    assert table.place("five_of_one_plague").obstacle is None
    assert table.offers(0) == []


def test_the_discard_comes_first_and_must_leave_the_cards_for_a_completion():
    table = plagues_table(hands={0: FOUR_HAIL}, deck="frogs 1")
    table.draw()
    assert table.why_not(0, Complete(FOUR_ALIKE, cards("hail 1 2 3 4"))) == "discard_next"
    assert table.why_not(0, DiscardToComplete("hail_1")) == "nothing_to_complete"
    table.play(0, DiscardToComplete("frogs_1"))
    assert {offer.action.type for offer in table.offers(0)} == {"complete"}
    assert table.why_not(0, Discard("hail_1")) == "must_complete"


def test_nobody_learns_that_a_player_could_have_completed_a_card_and_chose_not_to():
    seen = []
    for hand in FOUR_HAIL, FOUR_HAIL.replace("hail 1", "lice 1, hail"):
        table = plagues_table(hands={0: hand, 1: "firstborn 1 2 3 4 5 6 7 8 9"}, deck="frogs 1")
        table.idle_turn()
        events = [told.event for told in table.told if told.reaches(1)]
        seen.append((events, table.waiting(), table.view(1), table.offers(1)))
    assert seen[0] == seen[1]


def test_a_player_lays_exactly_the_cards_that_the_goal_needs_and_chooses_which():
    table = plagues_table(hands={0: FIVE_HAIL}, deck="frogs 1")
    table.draw()
    table.play(0, DiscardToComplete("frogs_1"))
    for laid, reason in {
        "hail 1 2 3 4": None,
        "hail 5 3 2 1": None,
        "hail 1 2 3 4 5": "goal_not_met",
        "hail 1 2 3": "goal_not_met",
        "hail 1 2 3 3": "goal_not_met",
        "hail 1 2 3, frogs 6": "goal_not_met",
        "hail 1 2 3 9": "not_in_hand",
    }.items():
        assert table.why_not(0, Complete(FOUR_ALIKE, cards(laid))) == reason
    assert table.why_not(0, Complete("five_of_one_plague", cards("hail 1 2 3 4 5"))) == (
        "not_in_pyramid"
    )


def test_the_view_says_how_near_each_goal_is_and_whether_the_discard_helps():
    table = plagues_table(hands={0: FOUR_HAIL}, discards="lice 5")
    place = table.place("eight_odd")
    assert (place.size, place.card.points, place.obstacle) == (8, 2, "cards_missing")
    assert place.progress == Progress(6, cards("hail 1 3"), spare=(), discard_helps=True)
    assert not table.place("five_of_one_number").progress.discard_helps
    assert table.place("eight_odd", seat=None).progress is None


def test_the_proposed_cards_spare_those_that_count_towards_other_goals():
    table = plagues_table(hands={0: "hail 1 2 3 4 5, blood 1, frogs 1, lice 1, boils 8 10"})
    progress = table.place(FOUR_ALIKE).progress
    assert progress.towards == cards("hail 2 3 4 5")
    assert progress.spare == table.view(0).hand


def test_three_of_the_current_plague_stays_but_cannot_be_completed_before_the_first_event():
    table = plagues_table(
        hands={0: "blood 1 2 3 4"}, deck="frogs 1", pyramid=(*PYRAMID[:4], CURRENT)
    )
    assert (table.view().current_plague, table.place(CURRENT).obstacle) == (
        None,
        "no_current_plague",
    )
    table.draw()
    table.play(0, DiscardToComplete("frogs_1"))
    assert table.why_not(0, Complete(CURRENT, cards("blood 1 2 3"))) == "no_current_plague"


def test_the_current_plague_is_the_last_event_revealed():
    table = plagues_table(
        hands={0: FOUR_HAIL}, pyramid=(CURRENT, *PYRAMID[1:]), struck=[Plague.LICE, Plague.HAIL]
    )
    table.complete("hail 1 2 3", CURRENT)
    assert table.view().plagues == (Plague.LICE, Plague.HAIL, Plague.BLOOD)
    assert table.view().current_plague is Plague.BLOOD


def test_an_empty_deck_is_remade_from_the_discards_and_the_tomb_and_a_discard_turned_up_after():
    table = plagues_table(hands={0: FOUR_HAIL})
    state = table.state
    state.tomb, state.deck = state.deck[:-3], state.deck[-3:]
    table.complete("hail 1 2 3 4")
    assert [kind for kind in table.kinds() if kind != "received"][3:7] == [
        *("drew", "reshuffled", "drew", "discards_started")
    ]
    assert [event.count for event in table.events("drew")] == [1, 2, 2]
    assert (len(state.deck), len(state.discards), state.tomb) == (79, 1, [])


def test_a_turn_that_finds_the_deck_empty_draws_from_the_new_one():
    table = plagues_table()
    table.state.tomb, table.state.deck = table.state.deck, []
    table.draw()
    assert table.kinds() == ["reshuffled", "drew", "received", "discards_started"]
    assert table.hand_sizes() == [11, 10]


def test_after_ten_rounds_without_a_completion_the_pyramid_is_dealt_again():
    table = plagues_table(3)
    for _ in range(29):
        table.idle_turn()
    assert (table.state.pyramid, table.view().turns_until_redeal) == (list(PYRAMID), 1)
    table.idle_turn()
    assert (table.state.rounds, len(table.events("pyramid_card_dealt"))) == (10, 5)
    assert table.state.pyramid != list(PYRAMID)
    assert (table.view().pyramid_deck, table.view().turns_until_redeal) == (19, 30)


def test_a_completion_starts_the_ten_rounds_afresh():
    table = plagues_table(hands={1: FOUR_HAIL})
    table.idle_turn()
    table.complete("hail 1 2 3 4")
    assert table.view().turns_until_redeal == 20


def test_the_smallest_deck_of_an_owners_goals_plays_to_the_end():
    face = {"points": 1, "goal": to_data(Groups("number", (2, 2)))}
    game = TenPlagues({"pyramid": {f"pairs_{number}": face for number in range(15)}})
    tally = simulate(game, ["steady", "easy", "random", "easy"], 4, options={"events": "shuffled"})
    assert tally.endings == {"exodus": 4}
