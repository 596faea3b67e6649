import pytest

from games.core import Offer
from games.ten.actions import Bid, Draw, PassBid
from games.ten.events import AuctionOpened, AuctionWon, BidPassed, Paid, TookWild, WildDiscarded
from tests.games.ten.table import auction, cards, ten_table


@pytest.mark.parametrize("wild", cards("red_any any_9 any_any"))
def test_any_wildcard_interrupts_the_turn_with_an_auction_and_adds_nothing_to_the_total(wild):
    table = auction(wild, tableau="red_9")
    assert table.events[-1] == AuctionOpened(1, wild, order=(1, 2, 0))
    assert table.view().tableau.total == 9
    assert table.why_not(0, Draw(6)) == "auction_first"


def test_an_auction_is_not_a_reaction_window():
    assert auction().state.window is None


def test_bidding_starts_on_the_left_and_the_player_on_turn_goes_last():
    table = auction()
    assert table.why_not(2, table.bidding(1)) == "not_your_bid"
    for amount, seat in enumerate([1, 2, 0], start=1):
        assert table.awaits() == (seat, "bid")
        table.bid(seat, amount)
    assert table.awaits() == (0, "pay")


def test_each_player_has_one_chance_to_bid():
    table = auction()
    table.bid(1, 1)
    table.bid(2, 2)
    assert table.why_not(1, table.bidding(3)) == "one_bid_only"


def test_a_bid_is_at_least_one_and_above_the_last():
    table = auction()
    assert table.why_not(1, table.bidding(0)) == "bid_too_low"
    table.bid(1, 2)
    assert table.why_not(2, table.bidding(2)) == "bid_too_low"


def test_a_bid_is_no_more_than_the_bidder_can_pay_without_the_card_on_sale():
    table = auction(tokens={1: 2}, bust_tokens={1: 1}, held={1: "red_1,2"})
    assert table.why_not(1, table.bidding(7)) is None
    assert table.why_not(1, table.bidding(8)) == "cannot_afford"


def test_a_bid_names_the_bid_that_it_beats():
    table = auction()
    table.bid(1, 2)
    assert table.why_not(2, Bid(auction=1, amount=4, beats=0)) == "overtaken"


def test_the_highest_bidder_wins_and_only_the_winner_pays():
    table = auction(bust_tokens={2: 1}, held={2: "red_9"})
    table.bid(1, 2)
    table.bid(2, 5)
    assert table.events[-1] == AuctionWon(2, "any_5", price=5)
    assert table.why_not(1, table.paying(tokens=5)) == "nothing_to_pay"
    assert table.why_not(2, table.paying(tokens=4)) == "pays_too_little"
    table.pay(2, tokens=1, bust_tokens=1, spending="red_9")
    assert table.events[-2:] == [Paid(2, 5, 1, 1, ("red_9",)), TookWild(2, "any_5", score=1)]
    assert (table.tokens(), table.held(2)) == ([5, 5, 4], ("any_5",))


def test_the_turn_carries_on_after_the_auction_with_the_same_tableau():
    table = auction(tableau="red_4")
    table.bid(1, 5)
    table.pay(1, tokens=5)
    assert (table.awaits(), table.view().tableau.cards) == ((0, "draw"), ("red_4",))


def test_a_wildcard_that_nobody_bids_for_is_discarded():
    table = auction()
    table.pass_bid(1, 2, 0)
    assert table.events[-1] == WildDiscarded("any_5")
    assert table.view().discards == ("any_5",)
    assert table.offers(0) == [Offer(Draw(6))]


def test_a_player_with_no_possible_bid_is_passed_at_once():
    table = auction(tokens={0: 3, 1: 0}, seats=4)
    assert table.events[-1] == BidPassed(1, forced=True)
    table.bid(2, 3)
    assert (table.events[-1], table.awaits()) == (BidPassed(0, forced=True), (3, "bid"))


def test_anyone_may_pass_ahead_of_their_bid():
    table = auction()
    assert table.offers(2) == [Offer(PassBid(1), anytime=True)]
    table.pass_bid(2)
    assert table.awaits() == (1, "bid")
    table.bid(1, 1)
    assert (table.awaits(), table.offers(2)) == ((0, "bid"), [])


def test_a_pass_ahead_is_for_that_auction_only():
    table = ten_table(deck="any_1,2")
    table.draw()
    table.pass_bid(0, 2, 1)
    table.draw()
    assert table.why_not(2, PassBid(auction=1)) == "auction_over"
    table.pass_bid(1)
    assert table.awaits() == (2, "bid")


def test_a_winning_bid_is_paid_with_any_mix_of_tokens_bust_tokens_and_cards():
    table = auction("any_5", held={1: "red_1,2"}, bust_tokens={1: 1})
    table.bid(1, 6)
    table.pay(1, tokens=2, bust_tokens=1, spending="red_1")
    assert (table.tokens()[1], table.bust_tokens()[1]) == (3, 0)
    assert table.held(1) == ("red_2", "any_5")
