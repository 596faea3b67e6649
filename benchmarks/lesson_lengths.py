"""Plays bots, times their games at the pace that we assume of pupils, and writes lengths.json."""

import argparse
import json
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Any

from app.library.lengths import LENGTHS_FILE
from app.library.lessons import ORDINARY, YOUNG, Pace, plan_of
from games import GAMES
from games.core import AnyGame, Bot
from games.core.playout import play_out
from games.core.windows import Pass


@dataclass(frozen=True)
class Effort:
    deciding_seconds: float
    windows: int

    def minutes(self, pace: Pace) -> float:
        return (self.deciding_seconds * pace.slowness + self.windows * pace.window_seconds) / 60


def effort_of_a_game(
    game: AnyGame, seats: int, options: Mapping[str, Any], seconds: Mapping[str, float], number: int
) -> Effort:
    rng = Random(f"lesson:{number}")
    state, _ = game.setup(seats, f"{rng.getrandbits(128):032x}", options)
    return effort_of_playing(game, state, [game.bots()["steady"]] * seats, seconds, rng)


def effort_of_playing(
    game: AnyGame,
    state: Any,
    bots: Sequence[Bot[Any, Any]],
    seconds: Mapping[str, float],
    rng: Random,
) -> Effort:
    """Play a game out, and leave `state` at its end."""
    now = 0.0
    # Seats that are awaited together think in the same seconds.
    thinking_since = dict.fromkeys(game.waiting(state), now)
    for move in play_out(game, state, bots, rng):
        if not isinstance(move.action, Pass):
            taken = seconds.get(move.action.type, seconds["other"])
            if move.seat in thinking_since:
                thinking_since[move.seat] += taken
                now = max(now, thinking_since[move.seat])
            else:
                now += taken
                thinking_since.clear()
        awaited = [] if state.window else game.waiting(state)
        thinking_since = {seat: thinking_since.get(seat, now) for seat in awaited}
    return Effort(now, state.windows_opened)


def summary(efforts: list[Effort], pace: Pace) -> dict[str, int]:
    minutes = [effort.minutes(pace) for effort in efforts]
    return {
        "median": max(1, round(statistics.median(minutes))),
        "p80": math.ceil(statistics.quantiles(minutes, n=5, method="inclusive")[-1]),
    }


def measure(game: AnyGame, options: Mapping[str, Any], games: int) -> dict[str, Any]:
    seconds = plan_of(game)["seconds"]
    efforts = {
        seats: [effort_of_a_game(game, seats, options, seconds, number) for number in range(games)]
        for seats in game.seats
    }
    return {"options": options, "games": games} | {
        pace.name: {str(seats): summary(each, pace) for seats, each in efforts.items()}
        for pace in (ORDINARY, YOUNG)
    }


def as_json(entries: list[dict[str, Any]]) -> str:
    """A line for each pace, so that a change reads well as a diff."""
    blocks = [
        ",\n".join(f'    "{key}": {json.dumps(value)}' for key, value in entry.items())
        for entry in entries
    ]
    return "[\n" + ",\n".join(f"  {{\n{block}\n  }}" for block in blocks) + "\n]\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=list(GAMES), help="default: all")
    parser.add_argument("--games", type=int, default=60, help="for each size and candidate")
    arguments = parser.parse_args()
    for game in (GAMES[game_id] for game_id in arguments.game or GAMES):
        entries = [measure(game, each, arguments.games) for each in plan_of(game)["candidates"]]
        path = Path(str(files(game.package()))) / LENGTHS_FILE
        path.write_text(as_json(entries), encoding="utf-8")
        print(f"{game.name} (box: {game.minutes[0]} to {game.minutes[1]} minutes)")
        print(as_json(entries), flush=True)


if __name__ == "__main__":
    main()
