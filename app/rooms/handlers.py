"""Which function decides each command."""

from collections.abc import Callable
from typing import Any

from app.base.errors import Refusal
from app.library.games import Library
from app.rooms import commands
from app.rooms.rules import absence, clocks, hosting, play, reissuing, rematch, seating, setup, talk
from app.rooms.rules.change import Change
from app.sync.commands import BaseCommand

HANDLERS: dict[type[BaseCommand], Callable[[Change, Any], None]] = {
    commands.Act: play.act,
    commands.AddBot: seating.add_bot,
    commands.Finish: play.finish,
    commands.HandToBot: absence.hand_to_bot,
    commands.HoldWindow: clocks.hold_window,
    commands.Leave: absence.leave,
    commands.Lock: seating.lock,
    commands.MakeHost: hosting.make_host,
    commands.MoveSeat: seating.move_seat,
    commands.PassUntilTurn: play.pass_until_turn,
    commands.Pause: play.pause,
    commands.PlayAgain: rematch.play_again,
    commands.ReclaimSeat: absence.reclaim_seat,
    commands.Remove: seating.remove,
    commands.Rename: seating.rename,
    commands.Resign: absence.resign,
    commands.Resume: play.resume,
    commands.Say: talk.say,
    commands.SetBotLevel: seating.set_bot_level,
    commands.SetFirst: seating.set_first,
    commands.SetOptions: setup.set_options,
    commands.SetSettings: setup.set_settings,
    commands.Sit: seating.sit,
    commands.Start: play.start,
    commands.Watch: seating.watch,
}

# All else is the class's to decide.
_IN_A_CLASS = (
    commands.Act,
    commands.Finish,
    commands.HandToBot,
    commands.HoldWindow,
    commands.PassUntilTurn,
    commands.ReclaimSeat,
    commands.Say,
)
# A name or an action may hold typed text. The handlers store a reference in its place.
_NOT_STORED = {"id", "name"}


def decide(change: Change, command: commands.Command, library: Library) -> None:
    assert change.actor
    if isinstance(command, commands.ReclaimSeat) and (
        lost := change.state.seat_lost_by(change.actor)
    ):
        reissuing.take_back(change, *lost)
        return
    change.room.admit(change.actor)
    if change.state.lesson and not isinstance(command, _IN_A_CLASS):
        change.require_host()
        raise Refusal("class_only")
    if not isinstance(command, commands.Act):
        change.command |= command.model_dump(exclude=_NOT_STORED, exclude_unset=True)
    if isinstance(command, commands.SetPack):
        setup.set_pack(change, command, library)
    else:
        HANDLERS[type(command)](change, command)
