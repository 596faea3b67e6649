"""Every card that comes into a hand is marked as new, until its holder's next turn."""

import pytest

from games.ten_plagues.actions import Discard
from games.ten_plagues.cards import Plague
from tests.games.ten_plagues.table import GAME, cards, plagues_table


def test_a_drawn_card_is_new_until_the_discard_and_only_to_its_holder():
    table = plagues_table(deck="hail 3")
    table.draw()
    assert [table.view(seat).new_cards for seat in (0, 1, None)] == [cards("hail 3"), (), ()]
    table.play(0, Discard(table.state.hand(0)[0]))
    assert table.view(0).new_cards == ()


def test_the_cards_that_replace_those_laid_are_new_until_the_next_draw():
    table = plagues_table(hands={0: "frogs 1 2 3 4"}, deck="hail 3, lice 1 2 3 4, hail 4 5")
    table.complete("frogs 1 2 3 4")
    table.idle_turn()
    assert table.view(0).new_cards == cards("lice 1 2 3 4")
    table.draw()
    assert table.view(0).new_cards == cards("hail 5")


@pytest.mark.parametrize("plague", [Plague.FROGS, Plague.LICE, Plague.PESTILENCE, Plague.DARKNESS])
def test_so_are_those_that_an_event_brings(plague):
    table = plagues_table(hands={1: "frogs 1, lice 1"})
    before = set(table.state.hand(1))
    table.strike(plague).answer_anyhow()
    assert set(table.view(1).new_cards) == set(table.state.hand(1)) - before != set()


def test_a_game_that_was_stored_without_them_goes_on_and_has_the_same_last_view():
    table = plagues_table()
    table.draw()
    saved = GAME.save(table.state)
    for player in saved["state"]["players"]:
        del player["gained"]
    older = GAME.load(saved)
    for state in older, table.state:
        GAME.stop(state, "stopped")
    assert GAME.view(older, 0) == table.view(0)
