"""Which of a room's rows are the moments of its game."""

from array import array
from dataclasses import dataclass, field
from typing import Any

import orjson

from app.replays.schemas import Scores
from app.rooms.stored_moves import moves_of
from app.storage.entries import Entry

CHART_POINTS = 120


@dataclass
class Timeline:
    """Moment 0 is the deal, and each later one is a row that moved the game and still stands."""

    versions: "array[int]" = field(default_factory=lambda: array("I"))
    rules_versions: set[int] = field(default_factory=set)
    made_for: dict[int, int] = field(default_factory=dict)
    """By version, the seat for which a bot or a clock moved in that row."""
    scores: list[Scores] | None = None
    """Kept once they have been asked for."""

    def take_up(self, entry: Entry) -> None:
        command = command_of(entry)
        moves = moves_of(command)
        if command.get("type") == "undo":
            while self.versions and self.versions[-1] > command["to"]:
                self.versions.pop()
            # Its state is that of a moment which is already here.
            if not moves:
                return
        if entry.game_version == entry.version:
            self.versions.append(entry.version)
            self.rules_versions.add(entry.rules_version)
            for move in moves:
                if move.by == "stand_in":
                    self.made_for[entry.version] = move.seat

    def automatic_moves(self, seat: int) -> list[int]:
        """The moments from which a bot or a clock moved for a seat."""
        following = enumerate(self.versions[1:])
        return [moment for moment, version in following if self.made_for.get(version) == seat]

    def chart_moments(self) -> list[int]:
        """Evenly spread, from the first to the last."""
        last, steps = len(self.versions) - 1, CHART_POINTS - 1
        return sorted({round(last * step / steps) for step in range(CHART_POINTS)})


def command_of(entry: Entry) -> dict[str, Any]:
    try:
        return dict(orjson.loads(entry.command))
    except (ValueError, TypeError):
        # The row's state may be sound, and worth showing.
        return {}


def game_events(entry: Entry) -> list[dict[str, Any]]:
    """Each as it is stored: `event`, and the seats that it went `to`."""
    try:
        told = orjson.loads(entry.events)
        return [each for each in told if not each["event"]["kind"].startswith("room.")]
    except (ValueError, TypeError, KeyError):
        return []
