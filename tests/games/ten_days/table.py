"""Positions that read like the rulebook. Unless a test draws its own, the board is:

0 Wasteland   1 Wasteland   2 Road   3 Road        4 Ruins
5 Ruins       6 Wasteland   (hole)   7 Wasteland   8 Ruins
"""

from games.core import Pass
from games.ten_days import TenDays
from games.ten_days.actions import DiscardToMove, EndTurn, Move, Play, Search
from games.ten_days.cards import Card
from games.ten_days.state import Step

GAME = TenDays()
SEED = "0" * 32
BOARD = "WW==R/RW.WR"
SPARE = Card.BICYCLE
"""The card that fills the deck, and any hand whose size is all that matters."""


class Table:
    def __init__(self, state):
        self.state = state
        self.told = []

    def act(self, seat, action):
        self.told += GAME.apply(self.state, seat, action).told

    def moving(self, to):
        return Move(self.state.day, self.tile(self.state.turn), to)

    def move(self, to):
        self.act(self.state.turn, self.moving(to))

    def searching(self):
        tile = self.tile(self.state.turn)
        return Search(self.state.day, tile, self.tokens(tile))

    def search(self):
        self.act(self.state.turn, self.searching())

    def end_turn(self):
        self.act(self.state.turn, EndTurn(self.state.day))

    def idle_turn(self):
        """Stay, Search and use no Gear, with nobody reacting."""
        self.move(self.tile(self.state.turn))
        self.search()
        if self.state.step is Step.SEARCH:
            self.all_pass()
        if self.state.step is Step.GEAR:
            self.end_turn()

    def card_offers(self, seat, card):
        offers = GAME.offers(self.state, seat)
        return [o for o in offers if isinstance(o.action, Play) and o.action.card is card]

    def playing(self, seat, card, *tiles, on=None, origin=None):
        """The offered play of a card on a seat or from a tile, with its tiles picked."""
        offer = next(
            offer
            for offer in self.card_offers(seat, card)
            if offer.action.target == on and origin in (None, offer.action.origin)
        )
        return offer.filled(tiles) if offer.pick else offer.action

    def play(self, seat, card, *tiles, **aim):
        self.act(seat, self.playing(seat, card, *tiles, **aim))

    def discard_to_move(self, seat, card, to):
        self.act(seat, DiscardToMove(card, self.tile(seat), (to,)))

    def passes(self, seat):
        self.act(seat, Pass(self.state.window.number))

    def all_pass(self):
        for seat in self.state.window.seats:
            self.passes(seat)

    def destinations(self):
        actions = (offer.action for offer in GAME.offers(self.state, self.state.turn))
        return {action.to for action in actions if isinstance(action, Move)}

    def picks(self, seat, card):
        return {tile for offer in self.card_offers(seat, card) for tile in offer.pick.items}

    def targets(self, seat, card):
        return {offer.action.target for offer in self.card_offers(seat, card)}

    def obstacle(self, seat, card):
        reason = self.view(seat).obstacles.get(card)
        assert bool(reason) != bool(self.card_offers(seat, card))
        return reason

    def why_not(self, seat, action):
        return GAME.why_not(self.state, seat, action)

    def view(self, seat):
        return GAME.view(self.state, seat)

    def events(self, kind, seat=None):
        return [t.event for t in self.told if isinstance(t.event, kind) and t.reaches(seat)]

    def tile(self, seat):
        return self.state.figurines[seat]

    def tokens(self, tile):
        return self.state.tokens[tile]

    def hand(self, seat):
        return self.state.hands[seat]

    def hand_sizes(self):
        return [len(hand) for hand in self.state.hands]

    def waiting(self):
        return GAME.waiting(self.state)

    def ranks(self):
        return {standing.seat: standing.rank for standing in GAME.standings(self.state)}


def days_table(
    at=(1, 8),
    hands=None,
    tokens=None,
    step=Step.MOVE,
    turn=0,
    day=10,
    deck=(SPARE,) * 20,
    discards=(),
    removed=10,
    board=BOARD,
):
    """A seat stands on each tile of `at`. Seat 0 started, and the deck's top card is last."""
    state, _ = GAME.setup(len(at), SEED, first=0)
    state.layout, state.figurines = board, list(at)
    state.tokens = [(tokens or {}).get(tile, 0) for tile in range(len(state.board.cells))]
    state.hands = [list((hands or {}).get(seat, [])) for seat in range(len(at))]
    state.deck, state.discards, state.removed_tokens = list(deck), list(discards), removed
    state.step, state.turn, state.day, state.rounds = step, turn, day, 10 - day
    state.gear_left = int(step is Step.GEAR)
    return Table(state)
