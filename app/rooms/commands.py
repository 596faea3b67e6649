"""All the commands of a room. Each is declared in `rules/`, beside what it does."""

from app.base.errors import Refusal
from app.rooms.rules import (
    absence,
    clocks,
    hosting,
    play,
    reissuing,
    rematch,
    seating,
    setup,
    talk,
    undo,
)
from app.rooms.rules.change import Change
from app.sync.commands import Command, commands_in, reader_of

RoomCommand = commands_in(
    play, undo, seating, hosting, setup, clocks, absence, reissuing, rematch, talk
)
ROOM_COMMAND = reader_of(RoomCommand)


def carry_out(change: Change, command: Command) -> None:
    assert change.actor
    # The one command of someone who is no longer a member, and it works even after the end.
    if isinstance(command, reissuing.ReclaimSeat) and (
        lost := change.state.seat_lost_by(change.actor)
    ):
        reissuing.take_back(change, *lost)
        return
    change.room.admit(change.actor)
    if change.state.lesson and not command.declared.when_organised:
        change.require_host()
        raise Refusal("class_only")
    command.carry_out(change)
