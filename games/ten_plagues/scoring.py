"""Points, the two tie-breaks, and how each place was decided."""

from enum import StrEnum

from games.core import Standing, rank_seats, record
from games.ten_plagues.cards import Card, plague_of
from games.ten_plagues.components import Components
from games.ten_plagues.state import Player, TenPlaguesState


class DecidedBy(StrEnum):
    POINTS = "points"
    MOST_COMPLETED = "most_completed"
    FEWEST_PLAGUES = "fewest_plagues"
    SHARED = "shared"


@record
class FinalScore:
    seat: int
    rank: int
    points: int
    completed: int
    different_plagues: int
    hand: tuple[Card, ...]
    decided_by: DecidedBy
    """What it took to part this seat from its closest rival."""


def points(player: Player, components: Components) -> int:
    return sum(components.pyramid[name].points for name in player.completed)


def different_plagues(player: Player) -> int:
    return len(set(map(plague_of, player.hand)))


def standings(state: TenPlaguesState, components: Components) -> list[Standing]:
    # Standings are public, so the hands break no tie until the end lays them open.
    return rank_seats(
        [points(player, components) for player in state.players],
        [
            (len(player.completed), -different_plagues(player) if state.ended else 0)
            for player in state.players
        ],
    )


def final_scores(state: TenPlaguesState, components: Components) -> tuple[FinalScore, ...]:
    """Best first."""
    merits = [
        (points(player, components), len(player.completed), different_plagues(player))
        for player in state.players
    ]
    return tuple(
        FinalScore(
            standing.seat,
            standing.rank,
            *merits[standing.seat],
            hand=tuple(state.hand(standing.seat)),
            decided_by=_decided_by(merits[standing.seat], merits),
        )
        for standing in standings(state, components)
    )


def _decided_by(own: tuple[int, int, int], merits: list[tuple[int, int, int]]) -> DecidedBy:
    for depth, test in enumerate(list(DecidedBy)[: len(own)], start=1):
        if sum(other[:depth] == own[:depth] for other in merits) == 1:
            return test
    return DecidedBy.SHARED
