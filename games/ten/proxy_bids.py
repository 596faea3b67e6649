"""Bidding for a player who is away, and has said how much a wild is worth to them."""

from games.ten.actions import Action, Bid, PassBid, PayBid
from games.ten.proposals import propose
from games.ten.scoring import points_added
from games.ten.state import Step, TenState


def proxy_bid(state: TenState, seat: int, most: int) -> Action | None:
    auction, player = state.auction, state.players[seat]
    if auction is None:
        return None
    high, gain = auction.high_bid, points_added(player.cards, [auction.card])

    def payment(price: int) -> PayBid | None:
        """Only its owner may break up a run to pay."""
        paying = propose(player, auction.card, price, state.last_round)
        breaks_a_run = paying.points < gain
        return None if breaks_a_run else PayBid(auction.number, paying.bust_tokens, paying.ones)

    if state.step is Step.PAY:
        return payment(high) if high <= most else None
    # There is one bid each, so it goes as high as those who speak later could.
    later = [state.players[other].means for other in auction.to_bid if other != seat]
    for amount in range(min(most, player.means, max([high + 1, *later])), high, -1):
        if payment(amount):
            return Bid(auction.number, amount, high)
    return PassBid(auction.number)
