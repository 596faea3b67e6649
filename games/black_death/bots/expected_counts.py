"""The Body Counts to expect at the end, from each disease's ratings, units and position."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from games.black_death import effects
from games.black_death.board import Board
from games.black_death.bots.strong.pace import HIGHER_DIE, fates, successes
from games.black_death.bots.strong.reach import bits, reach_for
from games.black_death.components import COUNTERS
from games.black_death.death_results import FACES
from games.black_death.infection import CONVERSION
from games.black_death.luck import OPENING_MARKERS
from games.black_death.state import EMPTY
from games.black_death.tracks import Edge, Track
from games.black_death.view import BlackDeathView

_MOST_TURNS = 16
_USUAL_LOSS = 0.5
"""The chance of losing a unit to rivals between two phases."""
_PUSHED_OFF = (0, 0.5, 0.8, 1.0)
"""How many of the units at exits will be pushed off the map, by their number."""
_CARD = 0.3
"""The kills that a card in the hand is worth."""

Kills = list[float]
"""For each number of units."""


def expected_counts(board: Board, view: BlackDeathView) -> list[float]:
    """By seat, when the quickest disease can expect to reach the goal."""
    diseases, to_come = view.diseases, view.order[view.order.index(view.turn) :]
    tracks = [
        board.tracks[each.track] if each.track is not None and view.terms.edges else None
        for each in diseases
    ]
    units = [len(each.units) or OPENING_MARKERS * each.new for each in diseases]
    # For each seat, by the number of whole turns after this one.
    paces = [
        _pace(board, track, each.virulence or 0, each.mortality or 0)[seat in to_come :]
        for seat, (track, each) in enumerate(zip(tracks, diseases, strict=True))
    ]
    lines = [
        [each.body_count + kills[count] for kills in pace[:_MOST_TURNS]]
        for each, pace, count in zip(diseases, paces, units, strict=True)
    ]
    turns = max(1.0, min(_turns_to(view.terms.goal, line) for line in lines))
    whole = ceil(turns)
    counts = [line[whole] - (whole - turns) * (line[whole] - line[whole - 1]) for line in lines]

    # The coming phase is reckoned again, on the map as it is.
    held = [bits(each.units) for each in diseases]
    exits = bits(square for region in board.exits for square in board.squares[region])
    lost = [_PUSHED_OFF[min(len(_PUSHED_OFF) - 1, (each & exits).bit_count())] for each in held]
    for seat, (track, disease) in enumerate(zip(tracks, diseases, strict=True)):
        targets = _targets(board, view, seat, track, held)[: COUNTERS - units[seat]]
        gains = _gains(tuple(die for die, _ in targets))
        for place, (_, holder) in enumerate(targets, start=1):
            if holder != EMPTY:
                lost[holder] += sum(gains[place:])
        later, mortality = paces[seat][whole - 1], disease.mortality or 0
        counts[seat] -= paces[seat][whole][units[seat]]
        for more, chance in enumerate(gains):
            counts[seat] += chance * _rolling(board, track, mortality, units[seat] + more, later)
    for seat, count in enumerate(units):
        kills = paces[seat][whole]
        counts[seat] -= lost[seat] * (kills[count] - kills[max(0, count - 1)])
    for seat, disease in enumerate(diseases):
        regions = {board.region_of[square] for square in disease.units}
        counts[seat] += board.points_in_reach(regions, disease.cities) + _CARD * disease.cards
    return counts


def _turns_to(goal: int, line: Sequence[float]) -> float:
    for turns, count in enumerate(line):
        if count >= goal:
            return turns and turns - (count - goal) / (count - line[turns - 1])
    return len(line) - 1


def _targets(
    board: Board, view: BlackDeathView, seat: int, track: Track | None, held: Sequence[int]
) -> list[tuple[int, int]]:
    """The highest die that succeeds, and the holder, of the easiest few squares."""
    taken = sum(held) | bits({*view.ruins, *(unit.square for unit in view.inert)})
    empty = bits(square for squares in board.squares for square in squares) & ~taken
    # A seat's own cards end as its phase begins.
    in_force = [each for each in view.effects if seat == view.turn or each.seat != seat]
    reach = reach_for(board, track, tuple(each for each in in_force if each.region is not None))
    virulence = effects.virulence_under(in_force, seat, view.diseases[seat].virulence or 0)
    converting = virulence + CONVERSION + effects.edge_of(track, Edge.CONVERSION)
    holders = [(rival, each, converting) for rival, each in enumerate(held) if rival != seat]
    within, found, counted = reach.of(held[seat]), list[tuple[int, int]](), 0
    for die in reversed(range(1, FACES)):
        for holder, squares, rating in *holders, (EMPTY, empty, virulence):
            fresh = within >> (reach.layer(die - rating) if die > 1 else 0) & squares & ~counted
            counted |= fresh
            found += [(die, holder)] * fresh.bit_count()
    return found[:FACES]


@lru_cache(maxsize=512)
def _gains(needed: tuple[int, ...]) -> list[float]:
    return successes([die / FACES for die in needed], HIGHER_DIE)


def _rolling(board: Board, track: Track | None, mortality: int, units: int, later: Kills) -> float:
    """The kills of one Mortality roll, and those that its survivors bring `later`."""
    rolls = fates(board, track, mortality, min(COUNTERS, units))
    return sum(kills + later[left] for kills, left in rolls) / FACES


@lru_cache(maxsize=256)
def _pace(board: Board, track: Track | None, virulence: int, mortality: int) -> list[Kills]:
    """The kills to expect in each number of phases, wherever the units stand."""
    gains = _gains((max(1, min(5, virulence)),) * FACES)
    pace = [[0.0] * (COUNTERS + 1)]
    for _ in range(_MOST_TURNS):
        later = [
            kills - _USUAL_LOSS * (kills - pace[-1][max(0, units - 1)])
            for units, kills in enumerate(pace[-1])
        ]
        rolled = [_rolling(board, track, mortality, n, later) for n in range(COUNTERS + FACES + 1)]
        pace.append(
            [
                sum(chance * rolled[units + more] for more, chance in enumerate(gains))
                for units in range(COUNTERS + 1)
            ]
        )
    return pace
