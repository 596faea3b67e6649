from games.ten_plagues.actions import PassCards
from games.ten_plagues.cards import Plague
from games.ten_plagues.events import DrawShown
from tests.games.ten_plagues.table import GAME, plagues_table


def test_an_event_that_is_over_at_once_stays_in_view_through_later_turns_and_a_save():
    table = plagues_table(3).strike(Plague.DARKNESS)
    losses = tuple(table.events("cards_lost"))
    table.idle_turn()
    assert len(losses) == 3
    assert GAME.view(GAME.load(GAME.save(table.state)), None).effects == losses


def test_the_next_event_clears_what_the_last_one_did():
    table = plagues_table().strike(Plague.DARKNESS)
    table.state.pyramid[0] = table.state.players[0].completed.pop()
    assert table.strike(Plague.HAIL).view().effects == ()


def test_blood_keeps_only_the_latest_draw_of_each_seat():
    table = plagues_table(deck="frogs 1 2 3", struck=[Plague.BLOOD])
    for _ in range(3):
        table.idle_turn()
    assert table.view().effects == (DrawShown(1, "frogs_2"), DrawShown(0, "frogs_3"))


def test_a_card_passed_for_lice_stays_in_view_of_its_giver_and_receiver_alone():
    table = plagues_table(4).strike(Plague.LICE)
    for seat in range(4):
        table.play(seat, PassCards(tuple(table.state.hand(seat)[:2])))
    gifts = {(gift.giver, gift.receiver) for gift in table.view(0).effects}
    assert gifts == {(0, 1), (0, 3), (1, 0), (3, 0)}
    assert table.view().effects == ()
