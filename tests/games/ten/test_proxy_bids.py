from random import Random

import pytest

from games import GAMES
from games.core import play_out
from games.ten.actions import Bid, PayBid
from games.ten.scoring import points

TEN = GAMES["ten"]


@pytest.mark.parametrize("seats", [2, 4])
def test_a_proxy_makes_legal_moves_within_its_limit_and_breaks_no_run(seats):
    state, _ = TEN.setup(seats, "1" * 32)
    made = set()
    for _ in play_out(TEN, state, [TEN.bots()["easy"]] * seats, Random(1)):
        for most in (0, 3, 30) if state.auction and not state.ended else ():
            seat, trial = state.awaited, TEN.load(TEN.save(state))
            if (action := TEN.proxy_bid(trial, seat, most)) is None:
                continue
            TEN.apply(trial, seat, action)
            made.add(type(action).__name__)
            if isinstance(action, Bid):
                assert action.amount <= most
                if not state.auction.to_bid[1:]:
                    assert action.amount == state.auction.high_bid + 1
            if isinstance(action, PayBid):
                with_wild = points((*state.players[seat].cards, state.auction.card))
                assert state.auction.high_bid <= most
                assert points(trial.players[seat].cards) == with_wild
    assert made == {"Bid", "PassBid", "PayBid"}
