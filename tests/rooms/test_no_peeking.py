"""A move that can be taken back teaches its maker nothing, in any game."""

from dataclasses import replace
from itertools import islice

from app.rooms.room import Room
from app.rooms.rules import play
from app.rooms.rules.change import Change
from app.rooms.state import Member, RoomSettings, RoomState, Seat
from games.core import to_data
from tests.games.tables import every_game, tables

MOVES = 80


def play_in_a_room(table, game, seat, action, passing):
    """Whether the room would allow an undo, and all that the mover then knows."""
    seats = [Seat(str(index), passing=index in passing) for index in range(table.seats)]
    state = RoomState(
        game=table.game.id,
        options={},
        settings=RoomSettings(table.seats),
        status="playing",
        members=[Member(each.occupant, "") for each in seats],
        seats=seats,
    )
    room = Room(1, "CODE", state, table.game, game, version=1, game_version=1)
    change = Change(room, 0, "act", actor=str(seat))
    data = to_data(action) | dict.fromkeys(typed_fields(room, seat, action), "Typed")
    play.Act(id=1, type="act", prompt=room.prompt_id(seat), action=data).carry_out(change)
    told = [each.event for each in change.told if each.reaches(seat)]
    return state.undoable_by == str(seat), told, table.knowledge(game, seat)


def typed_fields(room, seat, action):
    return [offer.text.field for offer in room.offers(seat) if offer.text and offer.matches(action)]


def compare_twins(table, number, moves):
    """Returns how many moves could be undone, and how many not."""
    state, rng = table.start(number)
    before, counts = table.copy(state), [0, 0]
    for move in islice(table.moves(state, rng), moves):
        twin = table.copy(before)
        table.probe.scramble(twin, move.seat, rng)
        twin.chance = replace(twin.chance, seed=f"{rng.getrandbits(128):032x}")
        passing = [seat for seat in range(table.seats) if rng.random() < 0.7]
        real = play_in_a_room(table, before, move.seat, move.action, passing)
        other = play_in_a_room(table, twin, move.seat, move.action, passing)
        # Either way round: even that a move may be undone must say nothing of hidden cards.
        if real[0] or other[0]:
            assert real == other, move.action
        counts[not real[0]] += 1
        before = table.copy(state)
    return counts


@every_game
def test_an_undoable_move_tells_the_same_whatever_the_hidden_cards(probe, monkeypatch):
    monkeypatch.setattr("app.sync.change.new_id", lambda: "text")
    own = [table for table in tables() if table.probe is probe]
    for table in own[0], own[len(own) // 2]:
        undoable, final = compare_twins(table, 11, MOVES)
        assert undoable
        assert final
