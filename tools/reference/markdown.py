"""The pieces of Markdown that the pages are made of."""

import json
import re
from collections.abc import Iterable, Sequence


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)


def _cell(text: str) -> str:
    return one_line(text).replace("|", "\\|")


def one_line(text: str) -> str:
    return " ".join(text.split())


def code(value: object) -> str:
    return f"`{value}`"


def as_json(value: object) -> str:
    return code(json.dumps(value))


def either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def with_blanks(message: str) -> str:
    """A message of the catalogue, with the name of each blank in italics."""
    return re.sub(r"{(\w+)}", r"*\1*", message)
