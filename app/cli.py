"""The `tenfold` command. The server is imported only by the commands that need it."""

import asyncio
import json
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.table import Table

from app.settings import Settings
from games import GAMES
from games.core import BadSetup
from games.core.simulation import simulate as run_simulation

cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_show_locals=False)
console = Console(highlight=False, soft_wrap=True)


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"tenfold {version('tenfold')}")
        raise typer.Exit


@cli.callback()
def tenfold(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Tabletop games on your own server."""


def _migrated_settings() -> Settings:
    from app.storage.database import UnusableDatabase
    from app.storage.migrate import migrate as run_migrations

    try:
        settings = Settings()
        asyncio.run(run_migrations(settings))
    except ValidationError as invalid:
        errors = invalid.errors()
        _fail("\n".join(f"TENFOLD_{str(bad['loc'][0]).upper()}: {bad['msg']}" for bad in errors))
    except UnusableDatabase as unusable:
        _fail(str(unusable))
    return settings


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Migrate the database, then serve."""
    from app import server
    from app.web.assets import AssetsMissing

    settings = _migrated_settings()
    try:
        listener = server.listen(host, port)
    except OSError as error:
        _fail(f"Cannot listen on {host}, port {port}: {error.strerror}. Try --host or --port.")
    try:
        server.serve(settings, host, listener, console)
    except AssetsMissing as missing:
        _fail(str(missing))


@cli.command()
def migrate() -> None:
    """Create the database, or bring it up to date."""
    _migrated_settings()
    console.print("The database is up to date.")


@cli.command()
def simulate(
    game: Annotated[str, typer.Argument(help=", ".join(GAMES))],
    bots: Annotated[str, typer.Option(help="One a seat: easy, steady or random.")] = "steady,easy",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bots against each other. They move round a seat each game."""
    if game not in GAMES:
        _fail(f'There is no game "{game}". Games: {", ".join(GAMES)}.')
    levels = [level.strip() for level in bots.split(",")]
    try:
        tally = run_simulation(GAMES[game], levels, games, seed)
    except BadSetup as bad:
        _fail(str(bad))
    if as_json:
        report = {"game": game, "bots": levels, "games": games, "seed": seed, "wins": tally.wins}
        typer.echo(json.dumps(report | {"endings": tally.endings, "actions": tally.actions}))
        return
    table = Table("Bot", "Wins", "Share")
    for level, wins in zip(levels, tally.wins, strict=True):
        table.add_row(level, f"{wins:g}", f"{wins / games:.1%}")
    console.print(table)
    endings = ", ".join(f"{reason} {count}" for reason, count in tally.endings.most_common())
    console.print(f"{games} games, {tally.actions / games:.0f} actions each. Endings: {endings}.")
