"""What cards and tokens are worth to a seat, in points at the end of the game."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from games.ten.cards import ALL_WILD, NUMBER_CARDS, NUMBER_WILDS, NUMBERS, Card
from games.ten.payments import TOKEN
from games.ten.proposals import Proposal
from games.ten.view import TenView

TOKEN_WORTH = 0.2
# With fewer turns than this to come, tokens and far-off cards begin to lose their worth.
ENOUGH_TURNS = 4
CARDS_A_TURN = 3.5
GAP_FILLED = 0.75
NUMBER_WILD_WORTH = 1.3
ANY_NUMBER_WORTH = 1.7
ALL_WILD_WORTH = 2.0


class Outlook:
    """It reads the view's rows and never calls the scorer, so its cost does not grow with wilds."""

    def __init__(self, view: TenView, seat: int) -> None:
        self.view, self.seat, self.me = view, seat, view.seats[seat]
        turns = view.deck / (CARDS_A_TURN * len(view.seats))
        self.future = min(turns / ENOUGH_TURNS, 1.0)
        """1 while there is time for any plan, falling to 0 as the deck runs out."""
        self.token = TOKEN_WORTH * (0.02 if view.last_round else 0.3 + 0.7 * self.future)
        self._rows = {row.colour: row for row in self.me.score.rows}

    def card(self, card: Card) -> float:
        """A number card that the seat does not hold."""
        colour, number = NUMBER_CARDS[card]
        row = self._rows[colour]
        if not row.run or number in row.run:
            return 1.0
        step = 1 if number > row.run[-1] else -1
        between = range((row.run[-1] if step > 0 else row.run[0]) + step, number, step)
        gaps = sum(not row.copies[other - 1] for other in between)
        neighbours = sum(
            other in NUMBERS and other not in row.run and row.copies[other - 1] > 0
            for other in (number - 1, number + 1)
        )
        return (GAP_FILLED * (0.3 + 0.7 * self.future)) ** gaps * (1 + 0.4 * neighbours)

    def cards(self, cards: Iterable[Card]) -> float:
        """Number cards taken together. A duplicate is only something to pay with."""
        new = set(self.me.cards)
        worth = 0.0
        for card in cards:
            worth += self.token if card in new else max(self.card(card), self.token)
            new.add(card)
        return worth

    def wild(self, card: Card, points_now: int) -> float:
        later = NUMBER_WILD_WORTH if card in NUMBER_WILDS else ANY_NUMBER_WORTH
        return self.blend(points_now, ALL_WILD_WORTH if card == ALL_WILD else later)

    def blend(self, points_now: int, later: float) -> float:
        weight = 0.7 * self.future
        return (1 - weight) * points_now + weight * later

    def payment(self, proposal: Proposal) -> float:
        """What it costs, apart from any points that it takes off the score at once."""
        cost = self.token * self.view.bust_token_worth * proposal.bust_tokens
        for one in proposal.ones:
            cost += self.token
            if one != TOKEN and self.me.cards.count(one) == 1:
                cost += 0.4 * self.future
        return cost

    def own_tokens(self, currency: int) -> float:
        return self.token * min(currency, self.view.token_limit - self.me.tokens)

    def rivals_tokens(self, currency: int) -> float:
        gains = [
            min(currency, self.view.token_limit - rival.tokens)
            for seat, rival in enumerate(self.view.seats)
            if seat != self.seat
        ]
        return self.token * sum(gains) / len(gains)


def unseen(view: TenView, deck: Counter[Card]) -> Counter[Card]:
    """What is left of a whole deck, by counting the cards on the table."""
    seen = Counter(
        chain(view.tableau.cards, view.discards, view.spent, *(seat.cards for seat in view.seats))
    )
    seen.update({stall.card: stall.copies for row in view.market for stall in row.stalls})
    return deck - seen
