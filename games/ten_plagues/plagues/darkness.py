"""9. Darkness: everyone loses a card at random."""

from games.core import Journal
from games.ten_plagues import hands, piles
from games.ten_plagues.cards import Plague
from games.ten_plagues.state import TenPlaguesState


def strike(state: TenPlaguesState, journal: Journal) -> None:
    for seat in state.turn_order:
        hand = state.hand(seat)
        hands.lose(state, seat, [hand[state.chance.below(len(hand))]], Plague.DARKNESS, journal)
    piles.refill_in_turn_order(state, journal)
