"""Compares what the rules give today with what a file holds, which may be from before a field was.

A game's `fields.json` lists the fields that each of its records had when it was first exported. A
file must have all of those, or a wrong hand could be put right by deleting it. A later field may
be absent, but only as it would be from a file that an older Tenfold had a hand in.
"""

import json
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from games.core import AnyGame, to_data


class Comparison:
    """A later field must be in every record of its kind, or in none.

    If the records were `stored_in_turn`, the server may have been upgraded between two of them, so
    a later field may also begin part of the way through.
    """

    def __init__(self, game: AnyGame, stored_in_turn: bool = False) -> None:
        self.absent: set[str] = set()
        """The names of the later fields that were passed over."""
        self._stored_in_turn = stored_in_turn
        listed = files(game.package()) / "fields.json"
        self._first: dict[str, list[str]] = json.loads(listed.read_bytes())
        self._filed: dict[tuple[str, str], bool] = {}
        """Whether each later field was there when it was last looked for."""

    def alike(self, value: Any, filed: Any) -> bool:
        if isinstance(value, list | tuple):
            same_length = isinstance(filed, list) and len(filed) == len(value)
            return same_length and all(map(self.alike, value, filed))
        if isinstance(value, dict):
            same_keys = isinstance(filed, dict) and filed.keys() == value.keys()
            return same_keys and all(self.alike(value[key], filed[key]) for key in value)
        if isinstance(value, str | int | None) or not is_dataclass(value):
            return bool(to_data(value) == filed)
        return isinstance(filed, dict) and self._record_alike(value, filed)

    def _record_alike(self, record: Any, filed: dict[str, Any]) -> bool:
        kind: Any = type(record)
        names = _names(kind)
        first = self._first.get(kind.__name__, names)
        for name in names:
            present = name in filed
            if not (present if name in first else self._may_be(kind.__name__, name, present)):
                return False
            if present and not self.alike(getattr(record, name), filed[name]):
                return False
        return all(map(names.__contains__, filed))

    def _may_be(self, kind: str, name: str, present: bool) -> bool:
        before = self._filed.get((kind, name), present)
        self._filed[kind, name] = present
        if not present:
            self.absent.add(name)
        return present == before or (present and self._stored_in_turn)


@cache
def _names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))
