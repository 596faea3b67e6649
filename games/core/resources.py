"""Reads the data that is packaged with a game."""

import tomllib
from importlib.resources import files
from typing import Any


def house_components(package: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath("components.toml").read_text(encoding="utf-8"))
