"""Which function decides each command, and who may send it."""

from collections.abc import Callable
from typing import Any

from app.base.errors import Refusal
from app.classes import commands
from app.classes.classroom import Role
from app.classes.rules import cards, devices, pupils, rounds, seating, setup
from app.classes.rules.change import ClassChange
from app.sync.commands import BaseCommand

HANDLERS: dict[type[BaseCommand], Callable[[ClassChange, Any], None]] = {
    commands.AddTeammate: devices.add_teammate,
    commands.Arrange: seating.arrange,
    commands.CallLastRound: rounds.call_last_round,
    commands.ChangeCode: setup.change_code,
    commands.DropTeammate: devices.drop_teammate,
    commands.ErasePupil: pupils.erase,
    commands.FinishRound: rounds.finish,
    commands.LockClass: setup.lock,
    commands.MovePupil: seating.move,
    commands.PauseClass: rounds.pause,
    commands.Readmit: pupils.readmit,
    commands.RemovePupil: pupils.remove,
    commands.RenamePupil: pupils.rename,
    commands.ResumeClass: rounds.resume,
    commands.SeatWaiting: rounds.seat_waiting,
    commands.SetBell: rounds.set_bell,
    commands.SetClassSettings: setup.set_settings,
    commands.SetGame: setup.set_game,
    commands.SetTitle: setup.set_title,
    commands.ShowMessage: setup.show_message,
    commands.SignOut: devices.sign_out,
    commands.Spin: devices.spin,
    commands.StartRound: rounds.start,
    commands.VoidCard: cards.void_card,
    commands.VoidProjector: setup.void_projector,
}

# Typed text, and secrets.
_NOT_STORED = {"id", "name", "title", "text", "card"}


def decide(change: ClassChange, command: commands.ClassCommand, role: Role) -> None:
    if isinstance(command, commands.PupilCommand):
        if role != "pupil":
            raise Refusal("not_pupil")
    elif role != "teacher":
        raise Refusal("not_teacher")
    change.command |= command.model_dump(exclude=_NOT_STORED, exclude_unset=True)
    HANDLERS[type(command)](change, command)
