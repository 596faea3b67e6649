"""What the next few turns would bring if everyone simply went for the tokens."""

from collections.abc import Sequence

from games.ten_days.board import board_of
from games.ten_days.state import UNPLACED, Step
from games.ten_days.view import TenDaysView

TURNS_AHEAD = 8
# A token that is a round further off is less sure.
DISCOUNT = 0.7


class Outlook:
    def __init__(self, view: TenDaysView, seat: int) -> None:
        self.board = board_of(view.layout)
        self.tokens = [tile.tokens for tile in view.tiles]
        self.figurines = [UNPLACED if each.tile is None else each.tile for each in view.seats]
        seats = len(view.seats)
        most = max(each.cards for other, each in enumerate(view.seats) if other != seat)
        self.stakes = [-(1 if each.cards == most else 0.5) / (seats - 1) for each in view.seats]
        """What a card in each hand is worth to this seat. The leading rival matters most."""
        self.stakes[seat] = 1
        self.searcher = view.turn if view.step in (Step.MOVE, Step.SEARCH) else None
        """Who is about to Search. A Move is judged as if it had been made."""
        played_today = 0 if view.step is Step.PLACE else (view.turn - view.first) % seats + 1
        ahead = [(view.first + turn) % seats for turn in range(played_today, view.day * seats)]
        self.turns = [
            (mover, self.stakes[mover] * DISCOUNT ** ((number + 1) / seats))
            for number, mover in enumerate(ahead[:TURNS_AHEAD])
        ]
        self.own_turns_left = ahead.count(seat)

    def harvest(self, tokens: Sequence[int], figurines: Sequence[int]) -> float:
        """The cards that the seat can expect from Search steps, less those of its rivals."""
        left, at, total = list(tokens), list(figurines), 0.0
        if self.searcher is not None and left[at[self.searcher]]:
            left[at[self.searcher]] -= 1
            total += self.stakes[self.searcher]
        moves, paths, tokens_on = self.board.moves, self.board.paths, left.__getitem__
        for mover, worth in self.turns:
            origin = at[mover]
            if origin == UNPLACED:
                continue
            to = max(moves[origin], key=tokens_on)
            if left[to]:
                left[to] -= 1
                total += worth
            else:
                path = paths[origin][next(filter(tokens_on, paths[origin]), origin)]
                to = next(tile for tile in reversed(path) if tile in moves[origin])
            at[mover] = to
        return total
