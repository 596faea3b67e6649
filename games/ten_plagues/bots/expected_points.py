"""What a seat's hand adds to the points that it has won."""

from games.ten_plagues.bots.outlook import Outlook
from games.ten_plagues.cards import BIT, EVERY_CARD
from games.ten_plagues.view import TenPlaguesView

_KEPT = 0.85
"""The points that one of `steady`'s outlook turns out to bring, in self-play."""


def expected_points(view: TenPlaguesView, seat: int) -> list[float]:
    """By seat. Only the viewer's hand is counted."""
    outlook = Outlook(view)
    worth = outlook.worth(outlook.hand)
    if seat == view.turn and not view.discard_pile_obstacle:
        # So a discard is charged with what it gives the next seat beyond a draw.
        taking = outlook.worth(outlook.hand | BIT[view.discards[-1]])
        worth = max(worth, taking - outlook.gain_from(EVERY_CARD))
    points: list[float] = [each.score for each in view.seats]
    points[seat] += _KEPT * worth
    return points
