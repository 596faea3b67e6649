"""Reads and writes pack files."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import orjson

from app.base.errors import Refusal
from app.base.limits import PACK_BYTES, PACK_NAME_CHARACTERS
from app.base.names import clean_text
from app.library.packs.bounds import check_bounds
from games.core import AnyGame, BadData, new_seed

# Notepad adds ".txt" unless it is told not to.
SUFFIX = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)
_KEPT_AT_EACH_END = 250

_HEADER = """\
# A component pack for Tenfold. Change the values, try it with `tenfold pack check FILE`, and put
# it in the folder that TENFOLD_PACKS_DIR names. Hosts can then choose it in the lobby.

game = "{game}"
# What the lobby calls it.
name = "My pack"

"""


class BadPack(Exception):
    """The message names the file, the key and the cause."""


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    rules: AnyGame


def export(game: AnyGame) -> str:
    house = files(game.package()).joinpath("components.toml").read_text(encoding="utf-8")
    return _HEADER.format(game=game.id) + house


def read_pack(path: Path, games: Mapping[str, AnyGame]) -> Pack:
    # A file's name need not be valid Unicode, and an id must be.
    pack_id = SUFFIX.sub("", path.name).encode(errors="replace").decode()
    try:
        with path.open("rb") as file:
            data = _parse(_decode(file.read(PACK_BYTES + 1)))
        game_id, name = data.pop("game", None), data.pop("name", pack_id)
        game = games.get(str(game_id).strip().lower())
        if game is None:
            found = "is missing from the top of the file" if game_id is None else f"is {game_id!r}"
            raise BadData(f"game: must be one of {', '.join(games)}, but {found}")
        return Pack(pack_id, _checked_name(name), _rules(game, data))
    except OSError as error:
        raise BadPack(f"{path}: {error.strerror}") from None
    except BadData as bad:
        raise BadPack(f"{path}: {_fit_to_log(str(bad))}") from None


def _fit_to_log(cause: str) -> str:
    """It quotes keys, which may be of any length and hold any character."""
    if len(cause) > 2 * _KEPT_AT_EACH_END:
        cause = f"{cause[:_KEPT_AT_EACH_END]} ... {cause[-_KEPT_AT_EACH_END:]}"
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in cause)


def _decode(raw: bytes) -> str:
    if len(raw) > PACK_BYTES:
        raise BadData(f"a pack may be at most {PACK_BYTES // 2**20} MiB")
    try:
        # UTF-16 too, which PowerShell writes for `tenfold pack export > FILE`.
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        raise BadData("this is not UTF-8 text. In Save As, choose the encoding UTF-8") from None
    # Text pasted from a web page brings no-break spaces, which look like any other.
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")


def _parse(text: str) -> dict[str, Any]:
    check_bounds(text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1].strip()[:80] if place else ""
        cause = f"{error}: {line!r}" if line else str(error)
        if re.search("[\u2018\u2019\u201c\u201d]", line):
            cause += '. Use straight quotes ("), not curly ones'
        raise BadData(f"not valid TOML. {cause}") from None


def _checked_name(name: object) -> str:
    try:
        return clean_text(name if isinstance(name, str) else "", PACK_NAME_CHARACTERS)
    except Refusal:
        raise BadData(f"name: must be text of 1 to {PACK_NAME_CHARACTERS} characters") from None


def _rules(game: AnyGame, components: dict[str, Any]) -> AnyGame:
    try:
        rules = type(game)(components)
        rules.check_size()
        # What the game's own checks missed should show now, and not at somebody's table.
        orjson.dumps(rules.components)
        for seats in rules.seats:
            rules.setup(seats, new_seed())
    except BadData:
        raise
    except Exception as failure:
        raise BadData(f"{game.name} cannot be set up with these values: {failure!r}") from None
    return rules
