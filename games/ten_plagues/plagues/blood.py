"""1. Blood: while it is the current Plague, no turn may begin by gaining a Blood card."""

from games.core import Journal
from games.ten_plagues import hands
from games.ten_plagues.cards import Card, Plague, plague_of
from games.ten_plagues.events import DrawShown, Entombed
from games.ten_plagues.state import TenPlaguesState


def in_force(state: TenPlaguesState) -> bool:
    return state.current_plague is Plague.BLOOD


def forbids(state: TenPlaguesState, card: Card) -> bool:
    return in_force(state) and plague_of(card) is Plague.BLOOD


def check_draw(state: TenPlaguesState, seat: int, card: Card, journal: Journal) -> bool:
    """Deal with the turn's draw from the deck. Return whether the player keeps it."""
    if in_force(state):
        hands.make_known(state, [card])
        journal.announce(DrawShown(seat, card))
    if forbids(state, card):
        journal.announce(Entombed(seat, hands.entomb(state, seat, [card]), Plague.BLOOD))
        return False
    return True
