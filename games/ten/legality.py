"""What a seat may do, and why it may not do the rest."""

from collections.abc import Callable
from functools import partial

from games.core import Offer, Pick
from games.ten.actions import (
    Action,
    Bid,
    Buy,
    Draw,
    PassBid,
    PayBid,
    SkipBuy,
    TakeCurrency,
    TakeNumbers,
)
from games.ten.cards import number_of
from games.ten.market import buyable, obstacle
from games.ten.payments import fault, mixes, ones_held
from games.ten.state import Auction, Player, Step, TenState


def offers(state: TenState, seat: int) -> list[Offer[Action]]:
    if state.auction:
        return _auction_offers(state, state.auction, seat)
    if seat != state.turn:
        return []
    found: list[Offer[Action]] = []
    if state.step is Step.BUY:
        for card in buyable(state, seat):
            buy = partial(Buy, state.turn_number, card)
            found += _payments(state.players[seat], number_of(card), buy)
        return [*found, Offer(SkipBuy(state.turn_number))]
    deck = len(state.deck)
    if deck:
        found.append(Offer(Draw(deck)))
    if state.tableau:
        found += [Offer(TakeNumbers(deck)), Offer(TakeCurrency(deck))]
    return found


def _auction_offers(state: TenState, auction: Auction, seat: int) -> list[Offer[Action]]:
    player, high = state.players[seat], auction.high_bid
    if seat != state.awaited:
        return [Offer(PassBid(auction.number), anytime=True)] if seat in auction.to_bid else []
    if state.step is Step.PAY:
        return _payments(player, high, partial(PayBid, auction.number))
    amounts = range(high + 1, player.means + 1)
    bids: list[Offer[Action]] = [Offer(Bid(auction.number, amount, high)) for amount in amounts]
    return [*bids, Offer(PassBid(auction.number))]


def _payments(
    player: Player, price: int, action: Callable[[int, tuple[str, ...]], Action]
) -> list[Offer[Action]]:
    """Tokens and cards share one pick, so a price needs one offer per count of bust tokens."""
    return [
        Offer(
            action(bust_tokens, ()), Pick("ones", ones_held(player, ones), ones) if ones else None
        )
        for bust_tokens, ones in mixes(player, price)
    ]


def explain(state: TenState, seat: int, action: Action) -> str:
    if isinstance(action, Bid | PassBid | PayBid):
        if state.auction is None or action.auction != state.auction.number:
            return "auction_over"
        return _explain_auction(state, state.auction, seat, action)
    if state.auction:
        return "auction_first"
    if seat != state.turn:
        return "not_your_turn"
    if isinstance(action, Buy | SkipBuy):
        return _explain_buy(state, action)
    if state.step is Step.BUY:
        return "buy_or_skip"
    if action.deck != len(state.deck):
        return "overtaken"
    return "deck_empty" if isinstance(action, Draw) else "draw_first"


def _explain_auction(
    state: TenState, auction: Auction, seat: int, action: Bid | PassBid | PayBid
) -> str:
    if isinstance(action, PayBid):
        if state.step is not Step.PAY or seat != auction.high_bidder:
            return "nothing_to_pay"
        return fault(state.players[seat], auction.high_bid, action.bust_tokens, action.ones)
    if isinstance(action, PassBid) or seat not in auction.to_bid:
        return "one_bid_only"
    if seat != state.awaited:
        return "not_your_bid"
    if action.beats != auction.high_bid:
        return "overtaken"
    return "bid_too_low" if action.amount <= auction.high_bid else "cannot_afford"


def _explain_buy(state: TenState, action: Buy | SkipBuy) -> str:
    if state.step is not Step.BUY:
        return "take_numbers_first"
    if isinstance(action, SkipBuy) or action.turn != state.turn_number:
        return "overtaken"
    if action.card not in state.market:
        return "not_in_market"
    player, price = state.players[state.turn], number_of(action.card)
    return obstacle(player, action.card) or fault(player, price, action.bust_tokens, action.ones)
