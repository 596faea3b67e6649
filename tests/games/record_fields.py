"""Adds new records to each game's `fields.json`: `python -m tests.games.record_fields`.

A record that is listed is left as it is, since older files have only those fields.
"""

import json
from dataclasses import fields, is_dataclass
from importlib.resources import files
from typing import get_args, get_type_hints

from games import GAMES


def exported_records(game):
    """Every class of record in its components, views and events."""
    found, shapes = set(), [game.components_type, game.view_type, game.event_type]
    for shape in shapes:
        if not is_dataclass(shape):
            shapes += get_args(shape)
        elif shape not in found:
            found.add(shape)
            hints = get_type_hints(shape)
            shapes += (hints[field.name] for field in fields(shape))
    return found


def field_names(record):
    return [field.name for field in fields(record)]


def listed(game):
    path = files(game.package()) / "fields.json"
    return json.loads(path.read_bytes()) if path.is_file() else {}


if __name__ == "__main__":
    for game in GAMES.values():
        today = {record.__name__: field_names(record) for record in exported_records(game)}
        records = sorted((today | listed(game)).items())
        lines = ",\n".join(f'  "{name}": {json.dumps(names)}' for name, names in records)
        (files(game.package()) / "fields.json").write_text(f"{{\n{lines}\n}}\n", "utf-8")
