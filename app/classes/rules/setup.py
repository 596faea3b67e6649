"""A class's game, settings, title, message and code."""

from typing import Any

from app.base.codes import new_code
from app.base.errors import Refusal
from app.base.limits import MESSAGE_CHARACTERS, TITLE_CHARACTERS
from app.base.names import clean_text
from app.classes import commands
from app.classes.rules.change import ClassDraft
from app.classes.state import GameChoice
from app.library.games import Rulebooks, components_row
from app.rooms.rules.setup import checked_options
from app.storage import tables
from app.storage.inserting import Insert
from app.storage.store import CLASSES
from games.core import AnyGame

FOR_READERS: dict[bool, dict[str, Any]] = {
    False: {"turn_seconds": 60, "window_seconds": 3, "bot_level": "steady", "hints": False},
    True: {"turn_seconds": 120, "window_seconds": 8, "bot_level": "easy", "hints": True},
}


def read_choice(asked: commands.GameRequest, rulebooks: Rulebooks) -> tuple[GameChoice, AnyGame]:
    rules, pack = rulebooks.with_pack(asked.game, asked.pack)
    if asked.table_size not in rules.seats:
        raise Refusal("bad_setting", "error.max_seats", counts=", ".join(map(str, rules.seats)))
    options, components = checked_options(rules, asked.options or {}), components_row(rules)
    return GameChoice(rules.id, asked.table_size, options, components.row["hash"], pack), rules


def set_game(draft: ClassDraft, command: commands.GameRequest) -> None:
    state = draft.state
    state.choice, draft.next_rules = read_choice(command, draft.rulebooks)
    draft.write.inserts.append(components_row(draft.next_rules))
    if any(len(table) > max(draft.next_rules.seats) for table in state.plan or ()):
        state.plan = None


def set_settings(draft: ClassDraft, command: commands.SetClassSettings) -> None:
    choose_settings(draft, command.settings)


def choose_settings(draft: ClassDraft, change: commands.ClassSettingsChange) -> None:
    settings, given = draft.state.settings, change.model_dump(exclude_unset=True)
    if given.get("young_readers", settings.young_readers) != settings.young_readers:
        given = FOR_READERS[change.young_readers] | given
    levels = draft.next_rules.bots()
    if change.bot_level not in levels:
        raise Refusal("unknown_bot", levels=", ".join(levels))
    for name, value in given.items():
        setattr(settings, name, value)


def set_title(draft: ClassDraft, command: commands.SetTitle | commands.NewClass) -> None:
    draft.state.title = _in_place_of(draft, draft.state.title, command.title, TITLE_CHARACTERS)


def show_message(draft: ClassDraft, command: commands.ShowMessage) -> None:
    put_up_message(draft, command.text)


def put_up_message(draft: ClassDraft, text: str | None) -> None:
    draft.state.message = _in_place_of(draft, draft.state.message, text, MESSAGE_CHARACTERS)


def _in_place_of(draft: ClassDraft, old: str | None, typed: str | None, most: int) -> str | None:
    # A message may name a pupil, and would outlive their erasure.
    if old:
        draft.erase_text(old)
    if typed is None:
        return None
    return draft.keep_text(draft.state.projector, clean_text(typed, most))


def void_projector(draft: ClassDraft, command: commands.VoidProjector) -> None:
    draft.state.projector = draft.new_member()


def lock(draft: ClassDraft, command: commands.LockClass) -> None:
    draft.state.locked = command.locked


def change_code(draft: ClassDraft, command: commands.ChangeCode) -> None:
    """The old code still leads members to the class, but lets nobody new in."""
    draft.state.code = new_code()
    draft.write.inserts.append(code_row(draft))


def code_row(draft: ClassDraft) -> Insert:
    row = {"code": draft.state.code, "kind": CLASSES.kind, "target": draft.id}
    return Insert(tables.codes, row)
