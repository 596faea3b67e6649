"""Table talk: preset phrases only."""

from app.base.errors import Refusal
from app.rooms.commands import Say
from app.rooms.events import Talk
from app.rooms.rules.change import Draft
from games.core import Told


def say(draft: Draft, command: Say) -> None:
    assert draft.actor
    if not draft.state.settings.table_talk:
        raise Refusal("talk_off")
    draft.told.append(Told(Talk(draft.actor, draft.state.seat_of(draft.actor), command.phrase)))
