from collections import Counter
from copy import deepcopy
from random import Random
from unittest.mock import patch

import pytest

from app.base.limits import PUPILS_PER_CLASS
from app.classes.rules import pairing
from app.classes.rules.pairing import Entrant, pair
from app.classes.rules.table_sizes import table_sizes
from benchmarks.pairing import LEGAL, by_lot, by_rank_alone, field_of, measure, play
from games import GAMES


@pytest.mark.parametrize("seed", range(40))
def test_everyone_is_seated_once_at_legal_tables_and_a_seed_gives_one_answer(seed):
    rng = Random(seed)
    legal = rng.choice(list(GAMES.values())).seats
    wanted, field = rng.choice(legal), field_of(seed if seed < 12 else rng.randrange(12, 40))
    for each in field:
        each.points, each.odd_tables = rng.randrange(30), rng.randrange(2)
        for other in rng.sample(field, min(3, len(field))):
            each.met[other.id] += 1
            other.met[each.id] += 1
    before = deepcopy(field)
    tables = pair(field, wanted, legal, Random(seed))
    assert sorted(each for table in tables for each in table) == sorted(e.id for e in field)
    assert sorted(map(len, tables)) == sorted(table_sizes(len(field), wanted, legal))
    assert field == before
    assert pair(field, wanted, legal, Random(seed)) == tables


@pytest.mark.parametrize("size", [2, 3, 4, 6])
def test_strangers_sit_exactly_by_the_standings_with_the_leaders_first(size):
    field = [Entrant(str(place), points=100 - place) for place in range(24)]
    tables = [sorted(map(int, table)) for table in pair(field, size, LEGAL, Random(size))]
    assert tables == [list(range(start, start + size)) for start in range(0, 24, size)]


def test_two_leaders_who_have_met_are_given_the_next_in_line():
    field = [Entrant(str(place), points=100 - place) for place in range(8)]
    field[0].met["1"] = field[1].met["0"] = 1
    tables = [sorted(map(int, table)) for table in pair(field, 2, LEGAL, Random(0))]
    assert tables == [[0, 2], [1, 3], [4, 5], [6, 7]]


@pytest.mark.parametrize(("size", "most_repeats"), [(2, 0), (4, 8)])
def test_it_repeats_less_than_rank_alone_and_seats_closer_than_lots(size, most_repeats):
    (repeats, gap), (by_rank, _), (drawn, drawn_gap) = (
        measure(each, size, 12) for each in (pair, by_rank_alone, by_lot)
    )
    assert repeats <= most_repeats
    assert repeats < min(by_rank, drawn) / 3
    assert gap < 0.7 * drawn_gap


@pytest.mark.parametrize(("players", "size"), [(16, 2), (16, 4), (15, 2), (15, 4)])
def test_going_first_and_the_odd_table_are_shared_out(players, size):
    for seed in range(6):
        field = field_of(players)
        firsts = Counter(t[0].id for tables in play(pair, field, size, 4, seed) for t in tables)
        assert max(firsts.values()) <= 4 // size + 1
        assert size == 4 or len(firsts) == players
        assert max(each.odd_tables for each in field) <= 2
        assert sum(each.odd_tables > 1 for each in field) <= 2


@pytest.mark.parametrize("size", [2, 8])
def test_the_largest_class_takes_a_few_passes_over_each_players_neighbours(size):
    rounds = play(pair, field_of(PUPILS_PER_CLASS), size, 4, seed=0)
    for _ in range(3):
        next(rounds)
    gain, calls = pairing._Search._gain, []
    with patch.object(pairing._Search, "_gain", lambda *args: calls.append(0) or gain(*args)):
        next(rounds)
    assert 0 < len(calls) < 80 * size * PUPILS_PER_CLASS
