"""The auction of a wild: once round the table, ending with the player who drew it."""

from games.core import Journal
from games.ten.actions import PayBid
from games.ten.cards import Card
from games.ten.events import AuctionOpened, AuctionWon, BidMade, BidPassed, TookWild, WildDiscarded
from games.ten.payments import pay_for
from games.ten.scoring import points
from games.ten.state import Auction, Step, TenState
from games.ten.turns import resume_turn


def open_auction(state: TenState, card: Card, journal: Journal) -> None:
    state.auctions_held += 1
    auction = Auction(state.auctions_held, card, state.seats_after_turn(), [0] * state.seats)
    state.step, state.auction = Step.BID, auction
    journal.announce(AuctionOpened(auction.number, card, tuple(auction.to_bid)))
    _carry_on(state, auction, journal)


def bid(state: TenState, seat: int, amount: int, journal: Journal) -> None:
    assert state.auction is not None
    state.auction.to_bid.remove(seat)
    state.auction.bids[seat] = amount
    journal.announce(BidMade(seat, amount))
    _carry_on(state, state.auction, journal)


def pass_bid(state: TenState, seat: int, journal: Journal) -> None:
    assert state.auction is not None
    state.auction.to_bid.remove(seat)
    journal.announce(BidPassed(seat, forced=False))
    _carry_on(state, state.auction, journal)


def pay_bid(state: TenState, seat: int, payment: PayBid, journal: Journal) -> None:
    assert state.auction is not None
    card, price = state.auction.card, state.auction.high_bid
    pay_for(state, seat, card, price, payment.bust_tokens, payment.ones, journal)
    journal.announce(TookWild(seat, card, points(state.players[seat].cards)))
    resume_turn(state, journal)


def _carry_on(state: TenState, auction: Auction, journal: Journal) -> None:
    for seat in list(auction.to_bid):
        if state.players[seat].means <= auction.high_bid:
            auction.to_bid.remove(seat)
            journal.announce(BidPassed(seat, forced=True))
    if auction.to_bid:
        return
    if auction.high_bidder is None:
        state.discards.append(auction.card)
        journal.announce(WildDiscarded(auction.card))
        resume_turn(state, journal)
    else:
        state.step = Step.PAY
        journal.announce(AuctionWon(auction.high_bidder, auction.card, auction.high_bid))
