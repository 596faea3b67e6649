"""The buy phase, whose turn comes next, and the last round."""

from games.core import Journal
from games.ten.events import BuySkipped, LastBuyBegan, LastRoundBegan, TurnBegan
from games.ten.market import buyable
from games.ten.state import Step, TenState


def begin_buy_phase(state: TenState, journal: Journal) -> None:
    state.step = Step.BUY
    if not buyable(state, state.turn):
        journal.announce(BuySkipped(state.turn, forced=True))
        end_turn(state, journal)


def resume_turn(state: TenState, journal: Journal) -> None:
    """Go back to drawing after an auction."""
    state.step, state.auction = Step.DRAW, None
    if not state.deck and not state.tableau:
        end_turn(state, journal)


def end_turn(state: TenState, journal: Journal) -> None:
    left = (state.turn + 1) % state.seats
    if left == state.first and not state.last_round:
        state.rounds += 1
    if state.deck:
        state.turn, state.step = left, Step.DRAW
        state.turn_number += 1
        journal.announce(TurnBegan(left))
        return
    if not state.last_round:
        state.last_round, state.last_buyers = True, state.seats_after_turn()
        journal.announce(LastRoundBegan(tuple(state.last_buyers)))
    if state.last_buyers:
        state.turn = state.last_buyers.pop(0)
        state.turn_number += 1
        journal.announce(LastBuyBegan(state.turn))
        begin_buy_phase(state, journal)
    else:
        state.step, state.ended = Step.OVER, "deck_ran_out"
