"""`simulate`."""

import json
import os
import signal
import statistics
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from app.cli.shared import GameArgument, console, fail, game_called, sum_up
from app.library.packs.files import BadPack, read_pack
from games import GAMES
from games.core import AnyGame, BadSetup, new_seed
from games.core.simulation import Played, Tally, bots_called, interval, play_numbered

# Windows refuses a larger pool.
MOST_JOBS = 61


def simulate(
    game: GameArgument,
    bots: Annotated[
        str, typer.Option(help="One a seat: easy, steady, strong or random.")
    ] = "steady,easy",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A game's option. Repeatable.")
    ] = None,
    pack: Annotated[Path | None, typer.Option(help="A pack's file to play with.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes.", show_default="one a core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bots against each other. They move round a seat each game."""
    levels = [level.strip() for level in bots.split(",")]
    rules = _rules(game, pack)
    try:
        bots_called(rules, levels)
        options = rules.check_options(dict(map(_read_option, option or ())))
        rules.setup(len(levels), new_seed(), options)
    except BadSetup as bad:
        fail(str(bad))

    tally, errors = Tally.for_seats(len(levels)), Console(stderr=True)
    play = partial(play_numbered, rules, levels, seed, options)
    results = _play_all(play, games, min(jobs or _cores(), games, MOST_JOBS))
    hidden = not errors.is_terminal
    for played in track(results, "Playing", games, console=errors, transient=True, disable=hidden):
        tally.add(played)

    if as_json:
        asked = {"game": game, "bots": levels, "games": games, "seed": seed, "options": options}
        typer.echo(json.dumps(asked | _figures(tally)))
    else:
        _print_summary(levels, tally)


def _rules(game_id: str, pack: Path | None) -> AnyGame:
    house = game_called(game_id)
    try:
        rules = read_pack(pack, GAMES).rules if pack else house
    except BadPack as bad:
        fail(str(bad))
    return rules if rules.id == house.id else fail(f"{pack} is a pack for {rules.name}.")


def _read_option(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise BadSetup(f'An option is written NAME=VALUE, not "{text}".')
    if value.isdecimal() and len(value) < 20:
        return name, int(value)
    return name, {"true": True, "false": False}.get(value.lower(), value)


def _cores() -> int:
    # A container may be allowed fewer than the machine has.
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _play_all(play: Callable[[int], Played], games: int, jobs: int) -> Iterator[Played]:
    """In order, so that the sums do not depend on the number of processes."""
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches every process, and only this one is to answer it.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), deaf)
    try:
        yield from pool.map(play, range(games), chunksize=min(1 + games // (100 * jobs), 5))
    finally:
        pool.shutdown(cancel_futures=True)


def _figures(tally: Tally) -> dict[str, object]:
    return {
        "wins": tally.wins,
        "intervals": [interval(wins, tally.games) for wins in tally.wins],
        "seat_wins": tally.seat_wins,
        "endings": tally.endings,
        "actions": tally.actions,
        "rounds": tally.rounds,
        "length": _length(tally),
    }


def _length(tally: Tally) -> dict[str, int]:
    lengths = tally.lengths
    return {"least": min(lengths), "median": statistics.median_low(lengths), "most": max(lengths)}


def _print_summary(levels: list[str], tally: Tally) -> None:
    seats = [str(number) for number in range(1, len(levels) + 1)]
    for title, names, counts in ("Bot", levels, tally.wins), ("To play", seats, tally.seat_wins):
        table = Table(title, "Wins", "Share", "95% interval")
        for name, wins in zip(names, counts, strict=True):
            low, high = interval(wins, tally.games)
            table.add_row(
                name, f"{wins:g}", f"{wins / tally.games:.1%}", f"{low:.1%} to {high:.1%}"
            )
        console.print(table)
    console.print(sum_up(tally.games, tally.actions, tally.endings))
    spread = "From {least} to {most} actions, with a median of {median}".format(**_length(tally))
    console.print(f"{spread}. A game has {tally.rounds / tally.games:.1f} full rounds.")
