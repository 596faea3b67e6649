"""A class's game, settings, title, message and code."""

from typing import Any

from app.base.codes import new_code
from app.base.errors import Refusal
from app.base.limits import MESSAGE_CHARACTERS, TITLE_CHARACTERS
from app.base.names import clean_text
from app.classes import commands
from app.classes.rules.change import ClassChange
from app.classes.state import GameChoice
from app.library.games import Library, components_row
from app.rooms.rules.setup import checked_options
from app.storage import tables
from app.storage.inserting import Insert
from app.storage.store import CLASSES
from games.core import AnyGame

FOR_READERS: dict[bool, dict[str, Any]] = {
    False: {"turn_seconds": 60, "window_seconds": 3, "bot_level": "steady", "hints": False},
    True: {"turn_seconds": 120, "window_seconds": 8, "bot_level": "easy", "hints": True},
}


def read_choice(asked: commands.GameRequest, library: Library) -> tuple[GameChoice, AnyGame]:
    rules, pack = library.with_pack(asked.game, asked.pack)
    if asked.table_size not in rules.seats:
        raise Refusal("bad_setting", "error.max_seats", counts=", ".join(map(str, rules.seats)))
    options, components = checked_options(rules, asked.options or {}), components_row(rules)
    return GameChoice(rules.id, asked.table_size, options, components.row["hash"], pack), rules


def set_game(change: ClassChange, command: commands.GameRequest) -> None:
    state = change.state
    state.choice, change.next_rules = read_choice(command, change.library)
    change.write.inserts.append(components_row(change.next_rules))
    if any(len(table) > max(change.next_rules.seats) for table in state.plan or ()):
        state.plan = None


def set_settings(change: ClassChange, command: commands.SetClassSettings) -> None:
    choose_settings(change, command.settings)


def choose_settings(change: ClassChange, wanted: commands.ClassSettingsChange) -> None:
    settings, given = change.state.settings, wanted.model_dump(exclude_unset=True)
    if given.get("young_readers", settings.young_readers) != settings.young_readers:
        given = FOR_READERS[wanted.young_readers] | given
    levels = change.next_rules.bots()
    if wanted.bot_level not in levels:
        raise Refusal("unknown_bot", levels=", ".join(levels))
    for name, value in given.items():
        setattr(settings, name, value)


def set_title(change: ClassChange, command: commands.SetTitle | commands.NewClass) -> None:
    change.state.title = _in_place_of(change, change.state.title, command.title, TITLE_CHARACTERS)


def show_message(change: ClassChange, command: commands.ShowMessage) -> None:
    put_up_message(change, command.text)


def put_up_message(change: ClassChange, text: str | None) -> None:
    change.state.message = _in_place_of(change, change.state.message, text, MESSAGE_CHARACTERS)


def _in_place_of(change: ClassChange, old: str | None, typed: str | None, most: int) -> str | None:
    # A message may name a pupil, and would outlive their erasure.
    if old:
        change.erase_text(old)
    if typed is None:
        return None
    return change.keep_text(change.state.projector, clean_text(typed, most))


def void_projector(change: ClassChange, command: commands.VoidProjector) -> None:
    change.state.projector = change.new_member()


def lock(change: ClassChange, command: commands.LockClass) -> None:
    change.state.locked = command.locked


def change_code(change: ClassChange, command: commands.ChangeCode) -> None:
    """The old code still leads members to the class, but lets nobody new in."""
    change.state.code = new_code()
    change.write.inserts.append(code_row(change))


def code_row(change: ClassChange) -> Insert:
    row = {"code": change.state.code, "kind": CLASSES.kind, "target": change.id}
    return Insert(tables.codes, row)
