"""`simulate`."""

import json
from typing import Annotated

import typer
from rich.table import Table

from app.cli.shared import GameArgument, console, fail, game_called, sum_up
from games.core import BadSetup
from games.core.simulation import simulate as run_simulation


def simulate(
    game: GameArgument,
    bots: Annotated[str, typer.Option(help="One a seat: easy, steady or random.")] = "steady,easy",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bots against each other. They move round a seat each game."""
    levels = [level.strip() for level in bots.split(",")]
    try:
        tally = run_simulation(game_called(game), levels, games, seed)
    except BadSetup as bad:
        fail(str(bad))
    if as_json:
        report = {"game": game, "bots": levels, "games": games, "seed": seed, "wins": tally.wins}
        typer.echo(json.dumps(report | {"endings": tally.endings, "actions": tally.actions}))
        return
    table = Table("Bot", "Wins", "Share")
    for level, wins in zip(levels, tally.wins, strict=True):
        table.add_row(level, f"{wins:g}", f"{wins / games:.1%}")
    console.print(table)
    console.print(sum_up(games, tally.actions, tally.endings))
