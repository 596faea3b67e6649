"""Message catalogues: every word that a person reads, on the server and in the browser.

A language is `messages/<tag>.json` here, the same in each section's folder there, and each game's
`messages/<tag>.json` and `messages/<part>/<tag>.json`. What it lacks is said in English. A page is
sent only the sections it names.
"""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from games import GAMES

DEFAULT_LANGUAGE = "en"
PARTS = ("coach", "text")
"""What a table loads on demand. Each has a section, and a folder among each game's messages."""


class Catalogue:
    def __init__(self, language: str) -> None:
        self.language = language
        shared = files("app.i18n") / "messages"
        self._own = _read(shared, language)
        self._sections = {
            each.name: _read(each, language) for each in shared.iterdir() if each.is_dir()
        }
        self._games = _read_games("messages", language)
        self._parts = {part: _read_games(f"messages/{part}", language) for part in PARTS}
        self._all = self.for_browser(*self._games, sections=self._sections)

    def __contains__(self, key: str) -> bool:
        return key in self._all

    def say(self, key: str, **values: object) -> str:
        text: str = self._all[key]
        return re.sub(r"\{(\w+)\}", lambda blank: str(values[blank[1]]), text)

    def for_browser(self, *game_ids: str, sections: Iterable[str] = ()) -> dict[str, Any]:
        """The shared messages, every game's name, and all the messages of the given games."""
        messages = self._own | {
            f"{id_}.name": own[f"{id_}.name"] for id_, own in self._games.items()
        }
        for game_id in game_ids:
            messages |= self._games.get(game_id, {})
        for section in sections:
            messages |= self._sections[section]
        return messages

    def for_part(self, part: str, game_id: str) -> dict[str, Any]:
        """The words of one of `PARTS`, which a table fetches when it first needs them."""
        return self._sections[part] | self._parts[part].get(game_id, {})


def _read_games(folder: str, language: str) -> dict[str, dict[str, Any]]:
    return {
        game.id: {
            f"{game.id}.{key}": text
            for key, text in _read(files(game.package()) / folder, language).items()
        }
        for game in GAMES.values()
    }


def _read(folder: Traversable, language: str) -> dict[str, Any]:
    messages: dict[str, Any] = {}
    for tag in DEFAULT_LANGUAGE, language:
        file = folder / f"{tag}.json"
        if file.is_file():
            messages |= json.loads(file.read_text(encoding="utf-8-sig"))
    return messages


@cache
def _catalogues() -> dict[str, Catalogue]:
    names = [file.name for file in (files("app.i18n") / "messages").iterdir()]
    tags = [name.removesuffix(".json") for name in names if name.endswith(".json")]
    return {tag.lower(): Catalogue(tag) for tag in tags}


ENGLISH = _catalogues()[DEFAULT_LANGUAGE]


@lru_cache(maxsize=256)
def catalogue_for(accept_language: str) -> Catalogue:
    """The first language of an Accept-Language header that we have. Browsers send best first."""
    for entry in accept_language.lower().split(","):
        tag = entry.partition(";")[0].strip()
        if found := _catalogues().get(tag) or _catalogues().get(tag.partition("-")[0]):
            return found
    return ENGLISH
