"""Tenfold beside boardgame.io, and on a cheap laptop: see docs/host/performance.md.

It loads only the servers that it starts on loopback, and stops by itself.
"""

import asyncio
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.erasing import erase_a_class
from benchmarks.laptop import cheap_laptop, play_a_long_game, play_and_arrive
from benchmarks.rig import Mark, Rig, drive
from benchmarks.school import PUPILS, seconds_to_arrive
from benchmarks.storage import STORED_GAMES, multiply_rooms, stored_a_game
from games import GAMES
from tests.browser import chromium
from tests.support.postgres import HOW_TO_INSTALL, find_programs, running_postgres

BUSY_ROOMS, PACED_ROOMS, GROWING_ROOMS, SOAK_ROOMS = 100, 500, 40, 250
SOCKETS = PACED_ROOMS * 4
STORED_ROOMS = 1000
# Moves into each game: past warming up, the end of the early stretch, and the late one.
STOPS = [50, 250, 1000, 1200]


@dataclass
class Bench:
    rig: Rig
    runs: int
    share: float
    """Of each full duration."""
    slowdown: int
    game_length: int = 0
    figures: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def note(self, name: str, value: float) -> None:
        self.figures[name].append(value)

    def report(self) -> None:
        for name, values in self.figures.items():
            median = statistics.median(values)
            print(f"{name}: {median:,.1f} ({min(values):,.1f} to {max(values):,.1f})", flush=True)
        self.figures.clear()


def cpu_a_move(before: Mark, after: Mark) -> float:
    """Microseconds, of the server and the database together."""
    used = after.server_cpu + after.database_cpu - before.server_cpu - before.database_cpu
    return 1e6 * used / (after.values["moves"] - before.values["moves"])


async def throughput(bench: Bench) -> None:
    rig = bench.rig
    for _ in range(bench.runs):
        for name, server in {
            "Tenfold on Postgres": rig.tenfold(),
            "boardgame.io in memory": rig.peer(bench.game_length, durable=False),
            "boardgame.io on Postgres": rig.peer(bench.game_length, durable=True),
            "Tenfold on SQLite": rig.tenfold(rig.new_sqlite()),
            "Tenfold, two nodes on Postgres": rig.tenfold(nodes=2),
        }.items():
            async with server as target:
                start, end = await drive(
                    target, "flatOut", rooms=BUSY_ROOMS, seconds=12 * bench.share
                )
            seconds = end.at - start.at
            bench.note(f"{name}, moves/s", (end.values["moves"] - start.values["moves"]) / seconds)
            bench.note(f"{name}, CPU a move in µs", cpu_a_move(start, end))
            generator = (end.generator_cpu - start.generator_cpu) / seconds
            bench.note(f"{name}, generator's % of a core", 100 * generator)


async def latency(bench: Bench) -> None:
    for _ in range(bench.runs):
        for name, server in {
            "Tenfold on Postgres": bench.rig.tenfold(),
            "boardgame.io in memory": bench.rig.peer(bench.game_length, durable=False),
        }.items():
            async with server as target:
                idle, end = await drive(
                    target, "paced", rooms=PACED_ROOMS, seconds=60 * bench.share
                )
            for measure in "p50", "p99":
                bench.note(f"{name}, {measure} in ms", end.values[measure])
            bench.note(f"{name}, KB a socket", (end.memory - idle.memory) / SOCKETS / 1000)
            bench.note(f"{name}, MB in all", end.memory / 1e6)


async def growth(bench: Bench) -> None:
    rig, crowded = bench.rig, await bench.rig.new_postgres()
    rows, stored = await stored_a_game(crowded)
    print(f"Postgres holds a game's {rows:.0f} changes in {stored:,.0f} bytes")
    rows, stored = await stored_a_game(rig.new_sqlite())
    print(f"SQLite holds a game's {rows:.0f} changes in {stored:,.0f} bytes")
    rooms = await multiply_rooms(crowded, STORED_ROOMS // STORED_GAMES - 1)
    asked = {"rooms": GROWING_ROOMS, "policy": "dawdling"}
    for _ in range(bench.runs):
        async with rig.tenfold() as target:
            marks = await drive(target, "stretches", stops=STOPS, **asked)
        async with rig.tenfold(crowded) as target:
            beside_many = await drive(target, "stretches", stops=STOPS[:2], **asked)
        early = cpu_a_move(*marks[:2])
        bench.note("An early move on an empty database, CPU in µs", early)
        bench.note("A late move, % of that", 100 * cpu_a_move(*marks[2:]) / early)
        bench.note(f"With {rooms} games stored, % of that", 100 * cpu_a_move(*beside_many) / early)


async def school(bench: Bench) -> None:
    for _ in range(bench.runs):
        for step, seconds in (await seconds_to_arrive(await bench.rig.new_postgres())).items():
            bench.note(f"Seconds for {PUPILS} pupils to {step}", seconds)


async def laptop(bench: Bench) -> None:
    async with cheap_laptop(bench.rig.new_sqlite(), bench.slowdown) as machine:
        for _ in range(bench.runs):
            for game in GAMES:
                await play_and_arrive(machine, game, bench.note)


async def long_game(bench: Bench) -> None:
    async with cheap_laptop(bench.rig.new_sqlite(), bench.slowdown) as machine:
        for _ in range(bench.runs):
            await play_a_long_game(machine, bench.note)


async def erasing(bench: Bench) -> None:
    for _ in range(bench.runs):
        for database in "SQLite", "Postgres":
            for length, rows in ("short", 300), ("long", 1000):
                with tempfile.TemporaryDirectory() as folder:
                    url = f"sqlite:///{folder}/tenfold.sqlite3"
                    if database == "Postgres":
                        url = await bench.rig.new_postgres()
                    for name, value in (await erase_a_class(url, int(rows * bench.share))).items():
                        bench.note(f"Erasing 1,000 {length} games on {database}, {name}", value)


async def soak(bench: Bench) -> None:
    async with bench.rig.tenfold() as target:
        marks = await drive(target, "soak", rooms=SOAK_ROOMS, seconds=20 * 60 * bench.share)
    for minute, mark in enumerate(marks, start=1):
        values = mark.values
        print(
            f"Minute {minute}: {mark.memory / 1e6:.1f} MB, {values['rooms']} rooms left so far,"
            f" {values['moves']} moves, the slowest {values['longest']:.0f} ms"
        )


PARTS: dict[str, Callable[[Bench], Awaitable[None]]] = {
    part.__name__: part
    for part in (throughput, latency, growth, school, erasing, laptop, long_game, soak)
}


async def measure(bench: Bench, parts: list[str]) -> None:
    if {"throughput", "latency"} & set(parts):
        async with bench.rig.tenfold() as target:
            (games,) = await drive(target, "gameLength", rooms=BUSY_ROOMS)
        bench.game_length = round(games.values["moves"])
        print(f"A game of Exodus lasts {bench.game_length} moves, so the peer's does too")
    for part in parts:
        await PARTS[part](bench)
        bench.report()


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None,
    runs: Annotated[int, typer.Option(min=1)] = 5,
    share: Annotated[
        float, typer.Option(min=0.05, help="0.25 makes each timed load a quarter as long")
    ] = 1,
    slowdown: Annotated[int, typer.Option(min=1, help="Of the cheap laptop's CPU")] = 4,
) -> None:
    if unknown := set(parts or ()) - PARTS.keys():
        raise typer.BadParameter(f"There is no part {min(unknown)}. Parts: {', '.join(PARTS)}.")
    parts = parts or list(PARTS)
    if {"laptop", "long_game"} & set(parts) and not chromium.find_chromium():
        raise SystemExit(chromium.HOW_TO_INSTALL)
    programs = find_programs()
    if programs is None:
        raise SystemExit(HOW_TO_INSTALL)
    with (
        tempfile.TemporaryDirectory() as folder,
        running_postgres(programs, durable=True) as postgres,
    ):
        bench = Bench(Rig(postgres, Path(folder)), runs, share, slowdown)
        asyncio.run(measure(bench, parts))


if __name__ == "__main__":
    typer.run(main)
