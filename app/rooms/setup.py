"""A room's options and settings."""

from collections.abc import Mapping

from app.errors import Refusal
from app.rooms import clocks
from app.rooms.commands import SetOptions, SetSettings, SettingsChange
from app.rooms.draft import Draft
from games.core import BadSetup

_CLOCK_SETTINGS = {"turn_seconds", "window_seconds"}


def set_options(draft: Draft, command: SetOptions) -> None:
    draft.require_host()
    draft.require_status("lobby")
    choose_options(draft, command.options)


def choose_options(draft: Draft, chosen: Mapping[str, object]) -> None:
    try:
        draft.state.options = draft.room.rules.check_options({**draft.state.options, **chosen})
    except BadSetup as bad:
        raise Refusal("bad_option", problem=str(bad)[:400]) from None


def set_settings(draft: Draft, command: SetSettings) -> None:
    draft.require_host()
    draft.require_status("lobby", "playing", "paused")
    choose_settings(draft, command.settings)
    if draft.state.status != "lobby" and command.settings.model_fields_set & _CLOCK_SETTINGS:
        clocks.restart(draft)
        draft.announce("room.settings", draft.actor)


def choose_settings(draft: Draft, change: SettingsChange) -> None:
    if "max_seats" in change.model_fields_set:
        counts = [count for count in draft.room.rules.seats if count >= len(draft.state.seats)]
        if change.max_seats not in counts:
            raise Refusal("bad_setting", "error.max_seats", counts=", ".join(map(str, counts)))
    for name in change.model_fields_set:
        setattr(draft.state.settings, name, getattr(change, name))
