"""Table talk: preset phrases only."""

from app.base.errors import Refusal
from app.rooms.commands import Say
from app.rooms.events import Talk
from app.rooms.rules.change import Change
from games.core import Told


def say(change: Change, command: Say) -> None:
    assert change.actor
    if not change.state.settings.table_talk:
        raise Refusal("talk_off")
    change.told.append(Told(Talk(change.actor, change.state.seat_of(change.actor), command.phrase)))
