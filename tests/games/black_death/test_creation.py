import pytest

from games.black_death import names
from games.black_death.actions import (
    ChooseTrack,
    Move,
    PlayFire,
    PlayMutation,
    Rate,
    Spin,
    StartOver,
    TakeName,
    TakeSymptoms,
    TypeName,
    TypeSymptoms,
)
from games.black_death.cards import MARCHES, Card
from games.black_death.events import Received, RolledOff
from games.black_death.state import Step
from games.black_death.turn_order import roll_off
from games.core import Journal
from tests.games.black_death.table import SPARE, moving, named, new_game, plague_table, squares


def choose_tracks(table):
    for seat in table.state.creators:
        if table.state.diseases[seat].track is None:
            table.act(table.actions(ChooseTrack, seat)[0], seat=seat)


def choose_ratings(table):
    for seat in table.state.creators:
        table.act(table.actions(Rate, seat)[1], seat=seat)


def create_diseases(table):
    choose_tracks(table)
    choose_ratings(table)
    for seat in list(table.state.creators):
        table.act(*table.actions(TakeName, seat), seat=seat)
        table.act(TakeSymptoms(None), seat=seat)


def test_tracks_are_chosen_from_the_highest_roll_to_the_lowest():
    table = new_game(seats=4)
    (rolled,) = table.events(RolledOff)
    assert list(rolled.dice) == sorted(rolled.dice, reverse=True)
    for track, seat in enumerate(rolled.seats):
        assert [each for each in range(4) if table.offered(ChooseTrack, each)] == [seat]
        table.act(ChooseTrack(track), seat=seat)


def test_equal_rolls_are_rolled_again_among_the_tied_alone():
    table = new_game(seats=3)
    table.load_dice(4, 4, 5, 1, 6)
    assert roll_off(table.state, [0, 1, 2], "tracks", Journal()) == [2, 1, 0]


def test_a_track_goes_to_one_player_and_the_last_of_six_needs_no_choice():
    table = new_game(seats=6)
    order = table.state.creators
    for track, seat in enumerate(order[:5]):
        assert table.why_not(ChooseTrack(track - 1), seat) == "track_taken"
        table.act(ChooseTrack(track), seat=seat)
    assert table.state.diseases[order[5]].track == 5


def test_ratings_are_chosen_openly_in_the_order_of_the_tracks():
    table = new_game()
    earlier, later = table.state.creators
    assert table.why_not(Rate(3, 3), earlier) == "create_first"
    choose_tracks(table)
    assert table.why_not(Rate(3, 3), later) == "not_your_turn"
    table.act(Rate(4, 2), seat=earlier)
    assert table.view(later).diseases[earlier].virulence == 4


@pytest.mark.parametrize(
    ("variant", "total", "virulences", "cards"),
    [
        ("normal", 6, [1, 2, 3, 4, 5], 1),
        ("fast", 7, [2, 3, 4, 5], 2),
        ("slow", 5, [1, 2, 3, 4], 1),
        ("1665", 5, [1, 2, 3, 4], 2),
    ],
)
def test_each_variant_has_its_rating_total_and_opening_cards(variant, total, virulences, cards):
    table, other = new_game(variant=variant), new_game(variant=variant)
    choose_tracks(table)
    offered = table.actions(Rate, table.state.creators[0])
    assert offered == [Rate(virulence, total - virulence) for virulence in virulences]
    create_diseases(other)
    assert [len(hand) for hand in other.state.hands] == [cards, cards]


def test_1665_leaves_out_crusade_and_mongols():
    deck = new_game(variant="1665").state.deck
    assert len(deck) == 18
    assert not set(deck) & set(MARCHES)


def test_the_opening_card_is_hidden_from_everyone_else():
    table = new_game()
    create_diseases(table)
    shown = [(told.event.seat,) == told.to for told in table.told if type(told.event) is Received]
    assert shown == [True, True]
    assert table.game.view(table.state, None).hand == ()


def test_the_first_turn_passes_to_the_left_from_the_first_player():
    state, _ = new_game().game.setup(4, "a" * 32, first=2)
    assert state.order == [2, 3, 0, 1]


def test_a_name_is_compulsory_and_symptoms_are_optional():
    table = new_game()
    choose_tracks(table)
    choose_ratings(table)
    assert table.why_not(TakeSymptoms(None), 0)
    table.act(TypeName("ref-1"), seat=0)
    table.act(TypeSymptoms("ref-2"), seat=0)
    assert (table.state.step, table.waiting()) == (Step.CREATE, [1])
    table.act(TypeName("ref-3"), seat=1)
    table.act(TakeSymptoms(None), seat=1)
    assert table.state.step is Step.OPENING
    assert [(each.name, each.symptoms) for each in table.view().diseases] == [
        (names.Typed("ref-1"), names.Typed("ref-2")),
        (names.Typed("ref-3"), None),
    ]


def test_everyone_names_their_disease_at_once():
    table = new_game(seats=6)
    assert all(table.offered(TakeName, seat) for seat in range(6))


def test_spinning_changes_the_suggestion_and_leaves_the_dice_alone():
    table = new_game()
    drawn, name = table.state.chance.counter, table.actions(TakeName, 0)
    table.act(Spin(), seat=0)
    assert table.why_not(*name, 0) == "overtaken"
    table.act(*table.actions(TakeName, 0), seat=0)
    symptoms = table.actions(TakeSymptoms, 0)
    table.act(Spin(), seat=0)
    assert table.actions(TakeSymptoms, 0) != symptoms
    assert table.state.chance.counter == drawn


def test_a_whole_turn_of_the_wheel_never_offers_another_diseases_name():
    table = new_game(seats=3)
    (taken,), (pending,) = table.actions(TakeName, 0), table.actions(TakeName, 1)
    table.act(taken, seat=0)
    seen = set()
    for _ in range(names.EPITHETS * names.AILMENTS):
        table.act(Spin(), seat=2)
        seen.update(table.actions(TakeName, 2))
    assert len(seen) == names.EPITHETS * names.AILMENTS - 2
    assert not seen & {taken, pending}


def doing_poorly(**changes):
    position = {"units": {0: ["lyon", "roma"], 1: ["paris"]}, "body_counts": [4, 9] + [9] * 4}
    return plague_table(step=Step.OPENING, **position | changes)


def test_starting_over_is_for_the_lowest_body_count_from_turn_3_at_the_start_of_its_phase():
    assert doing_poorly().offered(StartOver)
    assert doing_poorly(hands={1: [SPARE]}).offered(StartOver)
    assert doing_poorly(body_counts=[9, 9]).offered(StartOver)
    assert not doing_poorly(turn_number=2).offered(StartOver)
    assert not doing_poorly(body_counts=[9, 8]).offered(StartOver)
    assert not doing_poorly(turn=1).offered(StartOver, seat=0)
    begun = doing_poorly()
    begun.assign(5)
    assert begun.why_not(StartOver()) == "cannot_start_over"


def test_a_seat_starts_over_only_once():
    table = doing_poorly()
    table.act(StartOver())
    create_diseases(table)
    table.all_pass()
    table.place("moskva", "dimashq")
    table.idle_phase()
    table.idle_phase()
    assert (table.state.turn, table.state.step) == (0, Step.OPENING)
    assert not table.offered(StartOver)


def test_starting_over_resets_the_hand_and_body_count_and_is_like_a_first_turn():
    table = doing_poorly(hands={0: [Card.WAR, Card.FIRE, Card.FAMINE]})
    table.act(StartOver())
    create_diseases(table)
    assert (table.body_count(0), len(table.state.hands[0]), len(table.state.deck)) == (0, 1, 22)
    table.all_pass()
    table.place("moskva", "dimashq")
    assert (table.state.phase.attempts, table.state.phase.points) == (4, 2)


def test_starting_over_earns_the_cards_of_the_thresholds_again():
    table = doing_poorly(body_counts=[6, 9])
    table.act(StartOver())
    create_diseases(table)
    table.all_pass()
    table.place("moskva", "dimashq")
    table.state.diseases[0].body_count = 4
    table.fire(1, "moskva")
    assert len(table.state.hands[0]) == 2


def with_inert_units():
    table = doing_poorly(units={0: ["lyon", "roma"], 1: ["paris"]})
    table.act(StartOver())
    assert ChooseTrack(0) not in table.actions(ChooseTrack)
    create_diseases(table)
    table.all_pass()
    table.place("moskva", "dimashq")
    table.idle_phase()
    table.all_pass(2, 5)
    table.assign(2)
    return table


def test_with_a_spare_track_the_old_units_stay_and_can_be_converted():
    table = with_inert_units()
    assert named(unit.square for unit in table.view().inert) == {"lyon", "roma"}
    assert table.needed()["lyon"] == 2
    table.infect("lyon", 2)
    assert table.units(1) == {"paris", "lyon"}


def test_inert_units_neither_move_nor_die_in_a_fire():
    table = with_inert_units()
    table.infect("lisboa", 6, 6, repeat=True)
    assert table.offered(Move)
    assert table.why_not(moving("roma", "roma 2")) == "no_unit_there"
    table.state.hands[1] = [Card.FIRE]
    assert table.why_not(PlayFire(None, squares("roma")), 1) == "inert_cannot_burn"
    table.act(PlayFire(None, squares("roma 2")))
    assert table.ruins() == {"roma 2"}
    assert named(unit.square for unit in table.view().inert) == {"lyon", "roma"}


def test_without_a_spare_track_the_old_units_are_removed():
    table = doing_poorly(seats=6)
    table.act(StartOver())
    assert (table.view().inert, table.units(0), table.view().diseases[0].track) == ((), set(), 0)


def test_a_new_disease_is_never_offered_the_name_of_the_one_that_it_replaces():
    table = doing_poorly()
    old = table.state.diseases[0].name
    table.act(StartOver())
    for _ in range(names.EPITHETS * names.AILMENTS):
        assert table.actions(TakeName) != [TakeName(old)]
        table.act(Spin())


def test_starting_over_does_not_cost_anyone_the_window_before_the_new_diseases_first_phase():
    table = doing_poorly(hands={1: [SPARE]})
    table.act(StartOver())
    create_diseases(table)
    assert (table.state.step, table.waiting()) == (Step.OPENING, [0, 1])
    assert table.why_not(PlayMutation(SPARE, 0, 1, -1), 1) is None
