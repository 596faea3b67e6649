"""`pack export` and `pack check`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.shared import GameArgument, fail, game_called, sum_up
from app.library.packs import files
from app.library.packs.trial import trials
from games import GAMES
from games.core import BadData

packs = typer.Typer(no_args_is_help=True, help="Play with components of your own.")


@packs.command()
def export(
    game: GameArgument,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file, in place of printing.")
    ] = None,
) -> None:
    """Write out a game's components as a pack, to edit."""
    text = files.export(game_called(game)).encode()
    if output is None:
        typer.echo(text, nl=False)
        return
    try:
        # Never over a file: it may be somebody's evening of typing.
        with output.open("xb") as file:
            file.write(text)
    except OSError as error:
        fail(f"{output}: {error.strerror}")


@packs.command()
def check(
    file: Path,
    games: Annotated[int, typer.Option(min=1, help="Trial games at each seat count.")] = 10,
) -> None:
    """Validate a pack, and let bots play trial games with it."""
    try:
        pack = files.read_pack(file, GAMES)
        for trial in trials(pack.rules, games):
            typer.echo(f"{trial.seats} seats: {sum_up(trial.games, trial.actions, trial.endings)}")
    except files.BadPack as bad:
        fail(str(bad))
    except BadData as bad:
        fail(f"{file}: {bad}")
    # As bytes, since a pipe on Windows has a code page that may not hold the name.
    typer.echo(f'"{pack.name}" is a sound pack for {pack.rules.name}.'.encode())
