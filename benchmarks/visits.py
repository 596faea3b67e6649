"""How often must each player come back, in a game by turns?

python -m benchmarks.visits [--games N] [--seed S] [--write]

`steady` plays every seat by a room's own rules. A visit lasts for as long as the game
awaits that player. `--write` stores the figures for the default settings, which the picker shows.
"""

import argparse
import json
from importlib.resources import files
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from app.library.lengths import VISITS_FILE
from app.rooms.room import Room
from app.rooms.rules import play
from app.rooms.rules.change import Change
from app.rooms.state import RoomSettings, RoomState, Seat
from games import GAMES
from games.core import AnyGame
from games.core.playout import ask

# About what `steady` pays for a wild.
PROXY_BID = 4


def visits(rules: AnyGame, seats: int, rng: Random, **wishes: Any) -> float:
    """For each player of one game, on average."""
    settings = RoomSettings(seats, turn_seconds=1, by_turns=True)
    state = RoomState(game=rules.id, options=rules.check_options({}), settings=settings)
    state.seats = [Seat(str(each), **wishes) for each in range(seats)]
    room, bot = Room(0, "", state, rules), rules.bots()["steady"]
    play.deal(Change(room, 0, "start"), f"{rng.getrandbits(128):032x}")
    made = 0
    while waiting := room.waiting():
        seat, made = rng.choice(waiting), made + 1
        while seat in room.waiting():
            play.move(Change(room, 0, "act"), seat, ask(rules, room.game, seat, bot, rng))
    return made / seats


def typical(rules: AnyGame, seats: int, games: int, seed: int, **wishes: Any) -> int:
    deals = (Random(f"{seed}:{seats}:{number}") for number in range(games))
    return round(median(visits(rules, seats, rng, **wishes) for rng in deals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=15, help="for each figure")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    runs = arguments.games, arguments.seed
    for rules in GAMES.values():
        usual = {seats: typical(rules, seats, *runs) for seats in rules.seats}
        print(f"{rules.name}: {usual}")
        wishes = {"proxy_bid": PROXY_BID} if rules.has_auctions else {"waited_for": True}
        print(f"  3 seats with {wishes}: {typical(rules, 3, *runs, **wishes)}")
        if arguments.write:
            Path(str(files(rules.package()) / VISITS_FILE)).write_text(json.dumps(usual) + "\n")


if __name__ == "__main__":
    main()
