from collections import Counter

import orjson

from games.core import to_data
from games.ten_days.actions import DiscardToMove, EndTurn, Move, Place
from games.ten_days.cards import Card
from games.ten_days.events import DayBegan, DiscardedToMove, Moved, NothingToDraw, Received, Stayed
from games.ten_days.state import Step
from tests.games.ten_days.table import GAME, SEED, SPARE, Table, days_table


def new_table(seats, first=0):
    return Table(GAME.setup(seats, SEED, first=first)[0])


def test_the_game_has_18_tiles_30_tokens_and_36_cards_and_the_counter_is_at_10():
    view = new_table(2).view(None)
    tiles = Counter((tile.terrain, tile.tokens) for tile in view.tiles)
    assert tiles == {("ruins", 3): 6, ("wasteland", 1): 7, ("road", 1): 5}
    assert (view.deck, view.day) == (36, 10)


def test_figurines_are_placed_clockwise_from_the_starting_player_and_then_each_draws_a_card():
    table = new_table(3, first=1)
    assert table.why_not(0, Place(4)) == "not_your_turn"
    assert table.why_not(1, Place(18)) == "no_such_tile"
    table.act(1, Place(4))
    table.act(2, Place(9))
    assert [seat.tile for seat in table.view(0).seats] == [None, 4, 9]
    assert table.hand_sizes() == [0, 0, 0]
    table.act(0, Place(0))
    assert table.hand_sizes() == [1, 1, 1]
    assert (table.waiting(), table.state.step) == ([1], Step.MOVE)


def test_players_may_share_a_tile_at_the_start_too():
    table = new_table(2)
    table.act(0, Place(4))
    table.act(1, Place(4))
    assert table.state.figurines == [4, 4]


def test_a_move_is_to_an_adjacent_tile_and_never_diagonal():
    table = days_table(at=(0, 8))
    assert table.destinations() == {0, 1, 5}
    assert table.why_not(0, table.moving(6)) == "out_of_reach"


def test_a_hole_cannot_be_crossed():
    assert days_table(at=(6, 8)).destinations() == {6, 1, 5}


def test_you_may_stay_in_place():
    table = days_table()
    table.move(1)
    assert table.events(Stayed) == [Stayed(0, 1)]
    assert table.state.step is Step.SEARCH


def test_stepping_onto_a_road_gives_one_more_step_and_not_a_chain():
    table = days_table()
    assert table.destinations() == {0, 1, 6, 2, 3}
    table.move(3)
    assert table.events(Moved) == [Moved(0, (1, 2, 3), "move")]


def test_starting_on_a_road_gives_no_second_step():
    assert days_table(at=(2, 8)).destinations() == {2, 1, 3, 4, 7}


def test_a_move_by_a_card_or_a_discard_onto_a_road_gives_no_second_step():
    table = days_table(hands={0: [Card.CANNED_BEANS]})
    assert table.picks(0, Card.CANNED_BEANS) == {0, 2, 6}
    assert table.why_not(0, DiscardToMove(Card.CANNED_BEANS, 1, (3,))) == "out_of_reach"


def test_a_search_removes_one_token_and_draws_a_card_that_only_its_owner_sees():
    table = days_table(tokens={1: 3}, step=Step.SEARCH, deck=[Card.TORCH])
    table.search()
    assert (table.tokens(1), table.hand(0)) == (2, [Card.TORCH])
    assert table.events(Received, 0) == [Received(0, Card.TORCH)]
    assert table.events(Received, 1) == table.events(Received) == []


def test_search_is_compulsory_and_its_own_step_even_on_an_empty_tile():
    table = days_table(hands={0: [SPARE]})
    table.move(0)
    assert table.why_not(0, EndTurn(10)) == "search_next"
    table.search()
    assert table.hand(0) == [SPARE]


def test_the_mover_can_play_a_card_between_move_and_search():
    table = days_table(hands={0: [Card.WINDS_OF_CHANGE]}, tokens={5: 3})
    table.move(0)
    table.play(0, Card.WINDS_OF_CHANGE, 0, origin=5)
    table.search()
    assert table.hand(0) == [SPARE]


def test_an_empty_deck_is_rebuilt_from_the_discard_pile():
    table = days_table(tokens={1: 1}, step=Step.SEARCH, deck=[], discards=[Card.SHOVEL] * 3)
    table.search()
    assert (table.hand(0), table.view(0).deck, table.view(0).discards) == ([Card.SHOVEL], 2, ())


def test_with_no_deck_and_no_discards_the_token_goes_and_nothing_is_drawn():
    table = days_table(tokens={1: 1}, step=Step.SEARCH, deck=[])
    table.search()
    assert (table.tokens(1), table.hand(0)) == (0, [])
    assert table.events(NothingToDraw) == [NothingToDraw(0)]


def test_gear_is_played_only_at_the_end_of_your_own_turn():
    table = days_table(hands={0: [Card.SHOVEL], 1: [Card.SHOVEL]})
    assert table.obstacle(0, Card.SHOVEL) == "gear_step_only"
    table.move(1)
    assert table.obstacle(0, Card.SHOVEL) == "gear_step_only"
    table.search()
    assert table.obstacle(0, Card.SHOVEL) is None
    assert table.obstacle(1, Card.SHOVEL) == "gear_step_only"


def test_one_gear_card_a_turn_and_it_goes_to_the_discard_pile():
    table = days_table(hands={0: [Card.SHOVEL] * 2}, step=Step.GEAR)
    table.play(0, Card.SHOVEL)
    assert (table.waiting(), table.state.discards) == ([1], [Card.SHOVEL])


def test_the_gear_step_is_offered_to_anyone_who_holds_a_card_gear_or_not():
    table = days_table(hands={0: [Card.MIRAGE]}, step=Step.SEARCH)
    table.search()
    assert (table.waiting(), table.state.step) == ([0], Step.GEAR)


def test_an_empty_hand_skips_the_gear_step():
    table = days_table(step=Step.SEARCH)
    table.search()
    assert (table.waiting(), table.state.step) == ([1], Step.MOVE)


def test_luck_and_rations_are_open_between_any_two_steps_of_anyones_turn():
    for step in Step.MOVE, Step.SEARCH, Step.GEAR:
        for seat in 0, 1:
            held = [Card.MIRAGE, Card.CANTEEN]
            table = days_table(hands={0: held, 1: held}, step=step)
            assert table.obstacle(seat, Card.CANTEEN) is None
            table.play(seat, Card.MIRAGE, on=1 - seat)
            assert (table.waiting(), table.state.step) == ([0], step)


def test_any_card_can_be_discarded_to_move_in_anyones_turn():
    for card in Card:
        table = days_table(hands={1: [card]}, tokens={7: 1})
        table.discard_to_move(1, card, 7)
        assert (table.tile(1), table.hand(1), table.state.discards) == (7, [], [card])
        assert table.events(DiscardedToMove) == [DiscardedToMove(1, card)]


def test_a_move_from_a_tile_that_you_were_blown_off_is_refused():
    table = days_table(at=(0, 8), hands={1: [Card.DUST_STORM]})
    table.play(1, Card.DUST_STORM, 1, on=0)
    assert table.why_not(0, Move(10, 0, 1)) == "overtaken"


def test_the_day_counter_goes_down_once_everyone_has_had_a_turn():
    table = days_table(at=(0, 1, 2))
    days = []
    for _ in range(4):
        days.append((table.state.turn, table.state.day))
        table.idle_turn()
    assert days == [(0, 10), (1, 10), (2, 10), (0, 9)]
    assert table.events(DayBegan) == [DayBegan(9)]


def test_the_game_has_ten_full_rounds():
    table = days_table()
    for _ in range(20):
        table.idle_turn()
    assert (table.state.ended, table.state.day, table.state.rounds) == ("doom", 1, 10)


def test_the_most_cards_wins_and_ties_share_the_win():
    hands = {0: [SPARE] * 2, 1: [SPARE], 2: [SPARE] * 2}
    table = days_table(at=(0, 1, 2), hands=hands, day=1, turn=2)
    table.idle_turn()
    table.all_pass()
    assert (table.state.ended, table.ranks()) == ("doom", {0: 1, 2: 1, 1: 3})


def test_hand_sizes_are_public_and_hands_are_not():
    view = days_table(hands={0: [SPARE] * 2, 1: [Card.TORCH]}).view(None)
    assert [(seat.cards, seat.known) for seat in view.seats] == [(2, ()), (1, ())]
    assert view.hand == ()


def test_a_view_with_obstacles_goes_on_the_wire_as_it_is():
    view = days_table(hands={0: list(Card)}).view(0)
    assert view.obstacles
    assert orjson.loads(orjson.dumps(view)) == to_data(view)


def test_played_and_discarded_cards_are_shown():
    table = days_table(hands={0: [Card.CANNED_BEANS, Card.TORCH]})
    table.play(0, Card.CANNED_BEANS, 0)
    table.discard_to_move(0, Card.TORCH, 1)
    for viewer in 1, None:
        assert table.view(viewer).discards == (Card.CANNED_BEANS, Card.TORCH)
