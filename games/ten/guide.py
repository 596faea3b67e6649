"""The guided first game, and the moment at which each rule matters."""

from collections.abc import Iterator, Sequence

from games.core import Guide, Offer
from games.core.offers import must_act
from games.ten.actions import Action
from games.ten.cards import NUMBER_CARDS, WILDS
from games.ten.state import Step
from games.ten.view import SeatView, TenView

# From this total on, a learner should think of stopping.
RISKY_TOTAL = 5

GUIDE = Guide(
    seed=f"{1222:032x}",
    rounds=4,
    tips=(
        "goal",
        "draw",
        "limit",
        "currency",
        "stop",
        "rewards",
        "auction",
        "market",
        "pay",
        "bust_token",
        "runs",
        "wild",
        "ending",
    ),
    core={
        "goal": 1,
        "draw": 1,
        "limit": 1,
        "currency": 1,
        "rewards": 1,
        "bust_token": 2,
        "market": 2,
        "pay": 2,
        "auction": 3,
        "wild": 3,
        "ending": 3,
    },
)


def tips(view: TenView, offers: Sequence[Offer[Action]]) -> list[str]:
    if view.seat is None or view.step is Step.OVER:
        return []
    me = view.seats[view.seat]
    now = {*_of_the_moment(view, me), *_of_holdings(me)}
    matters = {tip: tip in now for tip in GUIDE.tips}
    return GUIDE.due(matters, view.rounds if must_act(offers) else None)


def _of_the_moment(view: TenView, me: SeatView) -> Iterator[str]:
    tableau, auction = view.tableau, view.auction
    if auction:
        if view.step is Step.BID:
            yield "auction"
        elif auction.high_bidder == view.seat:
            yield "pay"
    elif view.turn != view.seat:
        return
    elif view.step is Step.BUY:
        yield from ("market", "pay")
    elif not tableau.cards:
        yield "draw"
        if me.cards:
            yield "ending"
    else:
        numbers = any(card in NUMBER_CARDS for card in tableau.cards)
        if numbers:
            yield "limit"
        if tableau.currency:
            yield "currency"
        if max(tableau.total, tableau.currency) >= RISKY_TOTAL:
            yield "stop"
        if numbers and tableau.currency:
            yield "rewards"


def _of_holdings(me: SeatView) -> Iterator[str]:
    if not me.cards:
        yield "goal"
    if me.bust_tokens:
        yield "bust_token"
    if any(card in NUMBER_CARDS for card in me.cards):
        yield "runs"
    if any(card in WILDS for card in me.cards):
        yield "wild"
