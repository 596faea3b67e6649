"""Who is ahead."""

from collections.abc import Sequence

from games.core.records import record


@record
class Standing:
    seat: int
    rank: int
    score: int


def rank_seats(
    scores: Sequence[int], tie_breaks: Sequence[tuple[int, ...]] | None = None
) -> list[Standing]:
    """Rank the seats, best first: by score, then by tie-breaks, higher being better.

    Equal seats share a rank, and the next rank is skipped: 1, 1, 3.
    """
    keys = [(score, tie_breaks[seat] if tie_breaks else ()) for seat, score in enumerate(scores)]
    standings = [
        Standing(seat, 1 + sum(other > key for other in keys), scores[seat])
        for seat, key in enumerate(keys)
    ]
    return sorted(standings, key=lambda standing: standing.rank)
