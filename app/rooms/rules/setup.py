"""A room's pack, options and settings."""

from collections.abc import Mapping
from contextlib import suppress

from app.base.errors import Refusal
from app.library.games import Rulebooks, components_row
from app.rooms.commands import SetOptions, SetPack, SetSettings, SettingsChange
from app.rooms.rules import clocks
from app.rooms.rules.change import Draft
from games.core import AnyGame, BadSetup

_CLOCK_SETTINGS = {"turn_seconds", "window_seconds"}


def set_pack(draft: Draft, command: SetPack, rulebooks: Rulebooks) -> None:
    draft.require_host_in_lobby()
    choose_pack(draft, command.pack, rulebooks)


def choose_pack(draft: Draft, pack_id: str | None, rulebooks: Rulebooks) -> None:
    room, state = draft.room, draft.state
    (room.rules, state.pack), state.components = rulebooks.with_pack(state.game, pack_id), None
    if state.pack:
        keep_components(draft)
    # An option that these components do not allow, such as another pack's board, is reset.
    earlier, state.options = state.options, room.rules.check_options({})
    for name, value in earlier.items():
        with suppress(Refusal):
            choose_options(draft, {name: value})


def keep_components(draft: Draft) -> None:
    """Store the components, so that the room has them even if their file changes or goes."""
    components = components_row(draft.room.rules)
    draft.inserts.append(components)
    draft.state.components = components.row["hash"]


def set_options(draft: Draft, command: SetOptions) -> None:
    draft.require_host_in_lobby()
    choose_options(draft, command.options)


def choose_options(draft: Draft, chosen: Mapping[str, object]) -> None:
    draft.state.options = checked_options(draft.room.rules, {**draft.state.options, **chosen})


def checked_options(rules: AnyGame, chosen: Mapping[str, object]) -> dict[str, bool | int | str]:
    try:
        return rules.check_options(chosen)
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
