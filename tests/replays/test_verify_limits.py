"""A file past a limit is refused by that limit, and the longest honest one is not."""

from itertools import count, product

import orjson
import pytest

from app.base import limits
from app.base.json_values import count_values
from app.replays import rerun, time_limit
from games import GAMES
from games.black_death.names import AILMENTS, EPITHETS, GeneratedName
from games.core import to_data
from games.exodus.stalemate import goal_out_of_reach
from tests.replays.released_files import released
from tests.support.replays import verified

pytestmark = pytest.mark.slow

MANY_KEYS = dict.fromkeys(map(str, range(20_001)))
PAST_A_LIMIT = {
    "The limit is 2,000,000 values": {"anything": [0] * 2_000_000},
    "'moves' cannot be read. It may hold at most 200,000": {"moves": [{}] * 200_001},
    "'events' cannot be read. It may hold at most 200,000": {"events": [0] * 200_001},
    "'events.0.to' cannot be read. It may hold at most 100": {"events": [{"to": [""] * 101}]},
    "'seats' cannot be read. It may hold at most 100": {"seats": [{}] * 101},
    "'first_views' cannot be read. It may hold at most 100": {"first_views": [0] * 101},
    "'last_views' cannot be read. It may hold at most 100": {"last_views": [0] * 101},
    "'result.standings' cannot be read. It may": {"result": {"reason": "", "standings": [0] * 101}},
    "'options' cannot be read. It may hold at most 100": {"options": MANY_KEYS},
    "'texts' cannot be read. It may hold at most 20,000": {"texts": MANY_KEYS},
    "'components' cannot be read. It may hold at most": {"components": {"a": [[0] * 400] * 400}},
    "'start' cannot be read. It may hold at most 100,000": {"start": {"a": [[0] * 400] * 400}},
    "numbers must be from -100 to 1,000,000": {"start": {"state": {"tokens": [10**9]}}},
    "numbers must be from -100": {"start": {"state": {"mileage": [-(10**9)]}}},
    "texts may be at most 200 characters": {"start": {"state": {"layout": "R" * 201}}},
}


@pytest.mark.parametrize("why", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_not_read(why, tmp_path):
    code, said = verified(released("exodus") | PAST_A_LIMIT[why], tmp_path)
    assert (code, why in said) == (3, True), said


def test_a_vast_deck_is_not_dealt_and_the_game_is_not_refuted(tmp_path):
    file = released("exodus")
    file["components"]["mileage"] = {str(miles): 200 for miles in range(1, 701)}
    code, said = verified(file, tmp_path)
    assert (code, "at most 20,000 cards" in said) == (4, True)


def begun(game, seats=2):
    """The rules, a state, and a function that makes a file which starts from it."""
    rules, file = GAMES[game], released(game)
    state, _ = rules.setup(seats, file["seed"], first=0)

    def views():
        return to_data([rules.view(state, seat) for seat in range(seats)])

    def filed(moves):
        made = file | {"from_replay": True, "start": rules.save(state), "first_views": views()}
        return made | {"seats": file["seats"][:1] * seats, "first": 0, "moves": moves, "events": []}

    return rules, state, filed


@pytest.fixture
def ticking(monkeypatch):
    """A clock that goes on by a millisecond whenever it is read, whatever the machine."""
    ticks = count()
    monkeypatch.setattr(time_limit, "thread_time", lambda: next(ticks) / 1000)


def test_a_move_that_never_ends_is_given_up(ticking, tmp_path):
    _, state, filed = begun("black-death")
    state.former_names = [
        GeneratedName(*each) for each in product(range(EPITHETS), range(AILMENTS))
    ]
    code, said = verified(filed([{"seat": 0, "action": {"type": "spin"}}]), tmp_path)
    assert (code, "The limit is 2 seconds for a move" in said) == (4, True)


def test_a_game_that_is_slow_as_a_whole_is_given_up(ticking, monkeypatch, tmp_path):
    assert verified(released("ten"), tmp_path)[0] == 0
    monkeypatch.setattr(rerun, "RERUN_SECONDS", 0.3)
    code, said = verified(released("ten"), tmp_path)
    assert (code, "takes too long" in said) == (4, True)


def test_a_card_of_impossible_miles_is_no_work():
    _, state, _ = begun("exodus")
    state.deck.insert(0, f"miles_{10**17}")
    assert not goal_out_of_reach(state)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_went_on_as_long_as_a_room_allows_would_be_well_within_the_limits(game):
    file = released(game)
    own = [move for move in file["moves"] if move["action"]["type"] != "pass"]
    twice_the_longest = 2 * limits.CHANGES_PER_GAME / len(own)
    raw = orjson.dumps([file["moves"], file["events"]])
    assert len(raw) * twice_the_longest < limits.GAME_FILE_BYTES
    assert count_values(raw) * twice_the_longest < limits.GAME_FILE_VALUES
    assert len(file["moves"]) * twice_the_longest < limits.GAME_FILE_MOVES
    assert len(file["events"]) * twice_the_longest < limits.GAME_FILE_EVENTS


def test_a_game_of_the_most_changes_is_played_to_its_end(tmp_path):
    rules, state, filed = begun("black-death")
    file = filed([{"seat": 0, "action": {"type": "spin"}}] * limits.CHANGES_PER_GAME)
    spin = rules.read_action({"type": "spin"})
    for _ in file["moves"]:
        rules.apply(state, 0, spin)
    rules.stop(state, "too_long")
    file["result"] = {"reason": "too_long", "standings": to_data(rules.standings(state))}
    file["last_views"] = to_data([rules.view(state, seat) for seat in range(state.seats)])
    code, said = verified(file, tmp_path)
    assert (code, "Not vouched for: the first position" in said) == (5, True), said
