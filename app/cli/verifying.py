"""`verify`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from app.i18n.catalogue import ENGLISH
from app.replays.game_file import BadFile, read_game_file
from app.replays.verdict import Verdict, judge
from games import GAMES

FEWEST_DIGITS = 8


def _as_hash(typed: str | None) -> str | None:
    if typed is None:
        return None
    digits = re.sub(r"[\s.…-]", "", typed).lower()
    if not re.fullmatch(f"[0-9a-f]{{{FEWEST_DIGITS},64}}", digits):
        raise typer.BadParameter(ENGLISH.say("verify.bad_hash", fewest=FEWEST_DIGITS))
    return digits


def verify(
    file: Annotated[Path, typer.Argument(help="A game that was saved from its replay.")],
    noted: Annotated[
        str | None,
        typer.Option("--hash", callback=_as_hash, help="The hash that you noted at the deal."),
    ] = None,
) -> None:
    """Play a saved game again, and confirm or refute its shuffle, moves and result.

    Exit codes: 0 confirmed, 1 refuted, 3 unreadable, 4 cannot tell, 5 begun from a replay.
    """
    try:
        report = judge(read_game_file(file), GAMES, noted)
    except BadFile as bad:
        typer.echo(f"{typer.format_filename(file)}: {bad}", err=True)
        raise typer.Exit(Verdict.UNREADABLE.value) from None
    typer.echo("\n".join(report.lines))
    raise typer.Exit(report.verdict.value)
