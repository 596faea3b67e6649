"""How long each game takes, as the benchmarks simulated it and stored it beside the game."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from games.core import AnyGame

LENGTHS_FILE, VISITS_FILE = "lengths.json", "visits.json"


def lengths_of(game: AnyGame) -> list[dict[str, Any]]:
    """In a lesson: an entry for each candidate, fullest first."""
    entries: list[dict[str, Any]] = json.loads(packaged(game.package(), LENGTHS_FILE) or "[]")
    return entries


def visits_of(game: AnyGame) -> dict[str, int]:
    """By turns: a player's visits, by the number of seats."""
    visits: dict[str, int] = json.loads(packaged(game.package(), VISITS_FILE) or "{}")
    return visits


@cache
def packaged(package: str, name: str) -> str:
    file = files(package) / name
    return file.read_text(encoding="utf-8") if file.is_file() else ""
