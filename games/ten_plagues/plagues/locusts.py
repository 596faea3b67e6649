"""8. Locusts: the top of the deck names a Plague, and everyone loses all their cards of it."""

from games.core import Journal
from games.ten_plagues import hands, piles
from games.ten_plagues.cards import Plague, plague_of
from games.ten_plagues.events import LocustsLanded
from games.ten_plagues.state import TenPlaguesState


def strike(state: TenPlaguesState, journal: Journal) -> None:
    revealed = piles.top_card(state, journal)
    journal.announce(LocustsLanded(state.turn, revealed, plague_of(revealed)))
    piles.entomb_from_table(state, (revealed,), Plague.LOCUSTS, journal)
    piles.start_discards(state, journal)
    for seat in state.turn_order:
        eaten = [card for card in state.hand(seat) if plague_of(card) is plague_of(revealed)]
        if not eaten:
            hands.show(state, seat, Plague.LOCUSTS, journal)
        hands.lose(state, seat, eaten, Plague.LOCUSTS, journal)
    piles.refill_in_turn_order(state, journal)
