"""Whose turn comes next."""

from games.core import Journal
from games.exodus.events import TurnBegan
from games.exodus.piles import why_nothing_to_draw
from games.exodus.state import ExodusState, Step


def end_turn(state: ExodusState, journal: Journal) -> None:
    """Pass the turn to the next caller in the queue, or else to the right."""
    # Rights make the turn jump, so a round is over once everyone has had a turn in it.
    if state.turn not in state.played_this_round:
        state.played_this_round.append(state.turn)
    if len(state.played_this_round) == state.seats:
        state.played_this_round.clear()
        state.rounds += 1
    seat = state.queued_turns.pop(0) if state.queued_turns else (state.turn + 1) % state.seats
    begin_turn(state, seat, journal)


def begin_turn(state: ExodusState, seat: int, journal: Journal) -> None:
    state.step, state.drawn = Step.DRAW, None
    state.ended = state.ended or why_nothing_to_draw(state)
    if not state.ended:
        state.turn = seat
        state.turn_number += 1
        journal.announce(TurnBegan(seat))
