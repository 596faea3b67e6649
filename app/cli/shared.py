"""What the commands have in common."""

from collections import Counter
from typing import Annotated, NoReturn

import typer
from rich.console import Console

from games import GAMES
from games.core import AnyGame

console = Console(highlight=False, soft_wrap=True)

GameArgument = Annotated[str, typer.Argument(help=", ".join(GAMES))]


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def game_called(game_id: str) -> AnyGame:
    return GAMES.get(game_id) or fail(f'There is no game "{game_id}". Games: {", ".join(GAMES)}.')


def sum_up(games: int, actions: int, endings: Counter[str]) -> str:
    ways = ", ".join(f"{reason} {count}" for reason, count in endings.most_common())
    return f"{games} games, {actions / games:.0f} actions each. Endings: {ways}."
