"""Positions that read like the rulebook. Cards are written as in "red_1,2,3 any_5 currency_2"."""

from games.ten import Ten
from games.ten.actions import Bid, Buy, Draw, PassBid, PayBid, SkipBuy, TakeCurrency, TakeNumbers
from games.ten.cards import in_order
from games.ten.payments import TOKEN

GAME = Ten()
FILLER = "green_1,1,1,1,1,1"
ALL_18_WILDS = "red_any,any blue_any,any orange_any,any green_any,any any_1,2,3,4,5,6,7,8,9 any_any"


def cards(text):
    groups = (group.split("_") for group in text.split())
    return tuple(f"{suit}_{rank}" for suit, ranks in groups for rank in ranks.split(","))


def ones(tokens=0, spending=""):
    return (TOKEN,) * tokens + cards(spending)


class Table:
    def __init__(self, state):
        self.state = state
        self.events = []

    def play(self, seat, action):
        self.events += [told.event for told in GAME.apply(self.state, seat, action).told]

    def draw(self, times=1):
        for _ in range(times):
            self.play(self.state.turn, Draw(len(self.state.deck)))

    def take_numbers(self):
        self.play(self.state.turn, TakeNumbers(len(self.state.deck)))

    def take_currency(self):
        self.play(self.state.turn, TakeCurrency(len(self.state.deck)))

    def buying(self, card, tokens=0, bust_tokens=0, spending=""):
        return Buy(self.state.turn_number, card, bust_tokens, ones(tokens, spending))

    def buy(self, card, **payment):
        self.play(self.state.turn, self.buying(card, **payment))

    def skip_buy(self):
        self.play(self.state.turn, SkipBuy(self.state.turn_number))

    def bidding(self, amount):
        return Bid(self.state.auction.number, amount, self.state.auction.high_bid)

    def bid(self, seat, amount):
        self.play(seat, self.bidding(amount))

    def pass_bid(self, *seats):
        for seat in seats:
            self.play(seat, PassBid(self.state.auction.number))

    def paying(self, tokens=0, bust_tokens=0, spending=""):
        return PayBid(self.state.auction.number, bust_tokens, ones(tokens, spending))

    def pay(self, seat, **payment):
        self.play(seat, self.paying(**payment))

    def why_not(self, seat, action):
        return GAME.why_not(self.state, seat, action)

    def offers(self, seat):
        return GAME.offers(self.state, seat)

    def view(self, seat=0):
        return GAME.view(self.state, seat)

    def stall(self, card, seat=0):
        stalls = (stall for row in self.view(seat).market for stall in row.stalls)
        return next(stall for stall in stalls if stall.card == card)

    def held(self, seat):
        return self.state.players[seat].cards

    def market(self):
        return tuple(self.state.market)

    def tokens(self):
        return [player.tokens for player in self.state.players]

    def bust_tokens(self):
        return [player.bust_tokens for player in self.state.players]

    def awaits(self):
        (seat,) = GAME.waiting(self.state)
        return seat, self.state.step

    def ranks(self):
        return [seat.rank for seat in self.view().seats]


def ten_table(
    seats=3,
    deck="",
    then=FILLER,
    tableau="",
    market="",
    held=None,
    tokens=None,
    bust_tokens=None,
    options=None,
):
    """Seat 0 is to draw. The cards of `deck` come in the order given, and after them `then`."""
    state, _ = GAME.setup(seats, "0" * 32, options, first=0)
    state.deck = list(reversed(cards(deck) + cards(then)))
    state.tableau, state.market = list(cards(tableau)), in_order(cards(market))
    for seat, player in enumerate(state.players):
        player.cards = tuple(in_order(cards((held or {}).get(seat, ""))))
        player.tokens = (tokens or {}).get(seat, player.tokens)
        player.bust_tokens = (bust_tokens or {}).get(seat, 0)
    return Table(state)


def buy_phase(market, **position):
    """Seat 0 has taken the numbers of a tableau that had none, and so holds only what is given."""
    table = ten_table(tableau="currency_1", market=market, **position)
    table.take_numbers()
    return table


def auction(wild="any_5", **position):
    """Seat 0 has just drawn a wild."""
    table = ten_table(deck=wild, **position)
    table.draw()
    return table
