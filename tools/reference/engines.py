"""The pages on the games: what each offers, and the contract that all of them keep."""

import inspect
from collections.abc import Callable, Iterator
from types import NoneType, UnionType
from typing import Any, ClassVar, Union, get_args, get_origin

from app.library.lengths import lengths_of
from games import GAMES
from games.core import AnyGame, Game
from tools.reference.markdown import as_json, code, either, table
from tools.reference.source import attribute_docs


def games() -> Iterator[str]:
    for game in GAMES.values():
        minutes = " to ".join(map(str, game.minutes))
        yield f"## {game.name}"
        yield table(
            ["Id", "Seats", "From age", "Stated minutes"],
            [
                [
                    code(game.id),
                    either(map(str, game.seats)),
                    str(game.min_age),
                    minutes,
                ]
            ],
        )
        yield table(["Option", "Choices", "Default"], map(_option, game.options))
        yield "Simulated minutes, as the median and the 80th percentile:"
        yield table(["Options", "Pace", *(f"{n} seats" for n in game.seats)], _lengths(game))


def _option(option: Any) -> list[str]:
    choices = [*map(as_json, option.choices), *["a custom string"] * option.custom]
    return [code(option.id), either(choices), as_json(option.default)]


def _lengths(game: AnyGame) -> Iterator[list[str]]:
    for entry in lengths_of(game):
        options = as_json(entry["options"]) if entry["options"] else "The defaults"
        for pace, label in ("ordinary", "Ordinary"), ("young", "Young readers"):
            lengths = (entry[pace][str(seats)] for seats in game.seats)
            yield [options, label, *(f"{each['median']}, {each['p80']}" for each in lengths)]


def contract() -> Iterator[str]:
    yield f"`games.core.Game`: {inspect.getdoc(Game)}"
    docs = attribute_docs("Game")
    yield "## Attributes"
    yield table(
        ["Name", "Type", "Notes"],
        ([code(n), code(_type(kind)), docs.get(n, "")] for n, kind in Game.__annotations__.items()),
    )
    methods = [each for each in vars(Game).values() if inspect.isfunction(each)]
    for heading, hooks in ("Methods", False), ("Hooks that a game fills in", True):
        chosen = (each for each in methods if _is_hook(each.__name__) == hooks)
        yield f"## {heading}"
        yield table(["Method", "Returns", "What it does"], map(_method, chosen))


def _is_hook(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


def _method(method: Any) -> list[str]:
    signature = inspect.signature(method)
    parameters = list(signature.parameters.values())[1:]
    call = ", ".join(str(each.replace(annotation=each.empty)) for each in parameters)
    returns = _type(signature.return_annotation)
    return [code(f"{method.__name__}({call})"), code(returns), method.__doc__ or ""]


def _type(annotation: Any) -> str:
    """Spelt out by hand, since each version of Python prints a union in its own way."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return " | ".join(map(_type, inner))
    if origin is ClassVar:
        return _type(inner[0])
    if origin and origin is not Callable:
        return f"{origin.__name__}[{', '.join(map(_type, inner))}]"
    spelt = {None: "None", NoneType: "None", ...: "..."}
    return spelt.get(annotation) or str(annotation.__name__)
