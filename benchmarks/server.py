"""Tenfold beside boardgame.io, and on a cheap laptop: see docs/host/performance.md.

It loads only the servers that it starts on loopback, and stops by itself.
"""

import asyncio
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.erasing import erase_a_class
from benchmarks.laptop import cheap_laptop, play_a_long_game, play_and_arrive
from benchmarks.rig import Mark, Rig, Target, drive
from benchmarks.school import METRICS_TOKEN, PUPILS, seconds_to_arrive, share_left_to_steady
from benchmarks.storage import STORED_GAMES, multiply_rooms, stored_a_game
from benchmarks.waiting import leave_waiting
from games import GAMES
from tests.browser import chromium
from tests.support.postgres import HOW_TO_INSTALL, find_programs, running_postgres

BUSY_ROOMS, PACED_ROOMS, GROWING_ROOMS, SOAK_ROOMS = 100, 500, 40, 250
SOCKETS = PACED_ROOMS * 4
STORED_ROOMS = 1000
PUPILS_AT_BELL, ROOMS_AT_BELL = 30, 50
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


async def flat_out(
    bench: Bench, name: str, server: AbstractAsyncContextManager[Target], **asked: object
) -> None:
    async with server as target:
        length = 12 * bench.share
        start, end = await drive(target, "flatOut", rooms=BUSY_ROOMS, seconds=length, **asked)
    seconds = end.at - start.at
    bench.note(f"{name}, moves/s", (end.values["moves"] - start.values["moves"]) / seconds)
    bench.note(f"{name}, CPU a move in µs", cpu_a_move(start, end))
    generator = (end.generator_cpu - start.generator_cpu) / seconds
    bench.note(f"{name}, generator's % of a core", 100 * generator)


async def throughput(bench: Bench) -> None:
    rig = bench.rig
    for _ in range(bench.runs):
        for durable, name in (False, "in memory"), (True, "on Postgres"):
            await flat_out(bench, f"boardgame.io {name}", rig.peer(bench.game_length, durable))
        for game in GAMES:
            await flat_out(bench, f"{game}, whole updates", rig.tenfold(), game=game)
            await flat_out(bench, f"{game}, patches", rig.tenfold(), game=game, patches=True)


async def nodes(bench: Bench) -> None:
    rig = bench.rig
    for _ in range(bench.runs):
        await flat_out(bench, "One node on SQLite", rig.tenfold(rig.new_sqlite()), patches=True)
        await flat_out(bench, "One node", rig.tenfold(), patches=True)
        await flat_out(bench, "--workers 2", rig.tenfold(workers=2), patches=True)
        scattered = "Two nodes, with each room's seats on both"
        await flat_out(bench, scattered, rig.tenfold(nodes=2), patches=True, scattered=True)


async def sizes(bench: Bench) -> None:
    """They hardly vary, so there is one run."""
    rig, games = bench.rig, max(1, round(STORED_GAMES * bench.share))
    for game in GAMES:
        async with rig.tenfold() as target:
            for patches, name in (False, "an update"), (True, "a patch"):
                (end,) = await drive(target, "wholeGames", rooms=10, game=game, patches=patches)
                bench.note(f"{game}, median bytes in {name}", end.values["bytes"])
        for name, url in ("Postgres", await rig.new_postgres()), ("SQLite", rig.new_sqlite()):
            rows, stored = await stored_a_game(url, game, games)
            bench.note(f"{game}, KB for a game on {name}", stored / 1000)
            bench.note(f"{game}, bytes for a change on {name}", stored / rows)


async def latency(bench: Bench) -> None:
    for _ in range(bench.runs):
        for name, server in {
            "Tenfold on Postgres": bench.rig.tenfold(),
            "boardgame.io in memory": bench.rig.peer(bench.game_length, durable=False),
        }.items():
            async with server as target:
                idle, end = await drive(
                    target, "paced", rooms=PACED_ROOMS, seconds=60 * bench.share, patches=True
                )
            for measure in "p50", "p99":
                bench.note(f"{name}, {measure} in ms", end.values[measure])
            bench.note(f"{name}, KB a socket", (end.memory - idle.memory) / SOCKETS / 1000)
            bench.note(f"{name}, MB in all", end.memory / 1e6)


async def growth(bench: Bench) -> None:
    rig, crowded = bench.rig, await bench.rig.new_postgres()
    await stored_a_game(crowded, "exodus", STORED_GAMES)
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
        async with bench.rig.tenfold(rate_limits="on", metrics_token=METRICS_TOKEN) as target:
            start, end = await drive(target, "school", games=list(GAMES), seconds=60 * bench.share)
            left_to_steady = await share_left_to_steady(target.address["ports"][0])
        for measure in "moves", "p50", "p99", "longest", "atTheStart":
            bench.note(f"A school, {measure}", end.values[measure])
        bench.note("A school, % of strong's moves and hints left to steady", 100 * left_to_steady)
        used = (end.server_cpu - start.server_cpu) / (end.at - start.at)
        bench.note("A school, % of a core with the bots", 100 * used)


async def bell(bench: Bench) -> None:
    asked = {"pupils": PUPILS_AT_BELL, "rooms": ROOMS_AT_BELL, "patches": True}
    times = {"quietSeconds": 8 * bench.share, "seconds": 65 * bench.share}
    for _ in range(bench.runs):
        async with bench.rig.tenfold() as target:
            start, before, during = await drive(target, "bell", **asked, **times)
        stretches = ("Before the bell", start, before), ("With the reviews", before, during)
        for name, since, mark in stretches:
            used = (mark.own_cpu - since.own_cpu) / (mark.at - since.at)
            bench.note(f"{name}, % of a core without the workers", 100 * used)
            for measure in "p50", "p99", "longest":
                bench.note(f"{name}, {measure} in ms", mark.values[measure])
        served = during.values["served"]
        bench.note(f"Pupils of {PUPILS_AT_BELL} with first results by the end", served)
        for which in "first", "last":
            if which in during.values:
                bench.note(f"Seconds until the {which} pupil's first results", during.values[which])


async def arrival(bench: Bench) -> None:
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


async def waiting(bench: Bench) -> None:
    for _ in range(bench.runs):
        urls = {"SQLite": bench.rig.new_sqlite(), "Postgres": await bench.rig.new_postgres()}
        for database, url in urls.items():
            for name, value in (await leave_waiting(bench.rig, url, 60 * bench.share)).items():
                bench.note(f"Waiting on {database}, {name}", value)


async def soak(bench: Bench) -> None:
    async with bench.rig.tenfold() as target:
        marks = await drive(target, "soak", rooms=SOAK_ROOMS, seconds=20 * 60 * bench.share)
    for minute, mark in enumerate(marks, start=1):
        values = mark.values
        print(
            f"Minute {minute}: {mark.memory / 1e6:.1f} MB, {values['rooms']} rooms left so far,"
            f" {values['moves']} moves, the slowest {values['longest']:.0f} ms"
        )


_ON_THE_SERVER = throughput, nodes, sizes, latency, growth, school, bell, arrival, erasing, waiting
PARTS: dict[str, Callable[[Bench], Awaitable[None]]] = {
    part.__name__: part for part in (*_ON_THE_SERVER, laptop, long_game, soak)
}


async def measure(bench: Bench, parts: list[str]) -> None:
    if {"throughput", "latency"} & set(parts):
        async with bench.rig.tenfold() as target:
            (games,) = await drive(target, "wholeGames", rooms=BUSY_ROOMS)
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
