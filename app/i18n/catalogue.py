"""Every word that a person reads in one language, from that language's folder.

Each file is a section of ICU messages, and a page is sent only the sections that it names. What a
language lacks is said in English.
"""

import json
import tomllib
from collections.abc import Iterable
from copy import copy
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from markupsafe import Markup, escape

from app.i18n.formatting import format_tree, format_value, parse
from app.paths import LANGUAGES
from games import GAMES
from games.core import AnyGame

PARTS = ("coach", "debrief", "ending", "player", "question", "sharing", "text", "turns", "tv")
"""What a table loads on demand. Each may be a section, and a file among each game's."""

ORGANISER = "nickname.role.Organiser"

Messages = dict[str, str]


def read_sections(folder: Path) -> dict[str, Messages]:
    """By their paths, such as `teach` and `games/exodus/table`. A game's keys gain its id."""
    sections = {file.stem: _read(file) for file in sorted(folder.glob("*.json"))}
    for file in sorted(folder.glob("games/*/*.json")):
        sections[f"games/{file.parent.name}/{file.stem}"] = _read(file, f"{file.parent.name}.")
    return sections


def packaged_sections(games: Iterable[AnyGame]) -> dict[str, Messages]:
    """A game that is kept apart from this repository brings its English in its own package."""
    return {
        f"games/{game.id}/{part or 'table'}": _read(file, f"{game.id}.")
        for game in games
        for part in ("", *PARTS)
        if (file := files(game.package()).joinpath("messages", part, "en.json")).is_file()
    }


def _read(file: Traversable, prefix: str = "") -> Messages:
    return {prefix + key: text for key, text in json.loads(file.read_bytes()).items()}


class Catalogue:
    def __init__(self, folder: Path, fallback: dict[str, Messages]) -> None:
        about = tomllib.loads((folder / "about.toml").read_text(encoding="utf-8-sig"))
        self.own_name: str = about["name"]
        self.reviewed: bool = about["reviewed"]
        self.language = folder.name
        self.locale = Locale.parse(self.language, sep="-")
        own = read_sections(folder)
        self.is_club = False
        self._hold({name: fallback.get(name, {}) | own.get(name, {}) for name in fallback | own})

    def _hold(self, sections: dict[str, Messages]) -> None:
        self.sections = sections
        self._all = {key: text for each in sections.values() for key, text in each.items()}

    @cached_property
    def for_club(self) -> "Catalogue":
        """The same, with each message of `club.json` in the place of the one that it rewords."""
        club = copy(self)
        club.is_club = True
        club._hold(
            {
                name: {key: self._all.get(f"club.{key}", text) for key, text in section.items()}
                for name, section in self.sections.items()
            }
        )
        # Its players type their names, which must never be taken for nicknames and translated.
        club.sections["nicknames"] = {ORGANISER: self._all[ORGANISER]}
        return club

    def __contains__(self, key: str) -> bool:
        return key in self._all

    def say(self, key: str, /, **values: object) -> str:
        return format_tree(parse(self._all[key]), values, self.locale)

    def prose(self, key: str, /, **values: object) -> Markup:
        """For a message with markup in it. Its values stay text."""
        return Markup(format_tree(parse(self._all[key]), values, self.locale, escape))

    def name(self, kind: str, name: str) -> str:
        """For a name that is stored in English. One that a pack made up stays as it is."""
        return self.say(f"{kind}.{name}") if f"{kind}.{name}" in self else name

    def listed(self, items: Iterable[object], joined_by: str = "and") -> str:
        words = [format_value(item, self.locale) for item in items]
        return format_list(words, "or" if joined_by == "or" else "standard", self.locale)

    def keys_under(self, prefix: str) -> list[str]:
        return [key for key in self._all if key.startswith(f"{prefix}.")]

    def for_browser(self, *game_ids: str, sections: Iterable[str] = ()) -> Messages:
        """The shared messages, every game's name, and the messages of the given games' tables."""
        messages = {f"{id_}.name": self._all[f"{id_}.name"] for id_ in GAMES}
        for game_id in game_ids:
            messages |= self.sections.get(f"games/{game_id}/table", {})
        for section in "shared", *sections:
            messages |= self.sections[section]
        return messages

    def for_part(self, part: str, game_id: str) -> Messages:
        """The words of one of `PARTS`, which a table fetches when it first needs them."""
        # The debrief is drawn on the class's page, which has no table's words.
        own = ("table", "ending", part) if part == "debrief" else (part,)
        names = part, *(f"games/{game_id}/{each}" for each in own)
        names += ("notices",) if part == "turns" else ()
        return {key: text for name in names for key, text in self.sections.get(name, {}).items()}


ENGLISH = Catalogue(LANGUAGES / "en", packaged_sections(GAMES.values()))
