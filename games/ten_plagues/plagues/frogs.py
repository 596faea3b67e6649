"""2. Frogs: in turn, everyone swaps a card with a display."""

from games.core import Journal, Offer
from games.ten_plagues import hands, piles
from games.ten_plagues.actions import Action, Swap
from games.ten_plagues.cards import Card, Plague
from games.ten_plagues.events import Displayed, Swapped
from games.ten_plagues.pauses import Frogs
from games.ten_plagues.state import TenPlaguesState


def strike(state: TenPlaguesState, journal: Journal) -> None:
    display = tuple(piles.top_card(state, journal) for _ in range(state.seats))
    journal.announce(Displayed(state.turn, display))
    piles.start_discards(state, journal)
    state.event = Frogs(state.turn_order, display)


def offers(frogs: Frogs, hand: list[Card]) -> list[Offer[Action]]:
    return [Offer(Swap(give, take)) for take in frogs.display for give in hand]


def swap(state: TenPlaguesState, frogs: Frogs, action: Swap, journal: Journal) -> None:
    seat, rest = frogs.to_choose[0], frogs.to_choose[1:]
    hands.remove_openly(state, seat, [action.give])
    hands.add_openly(state, seat, action.take)
    journal.announce(Swapped(seat, action.give, action.take))
    display = tuple(action.give if card == action.take else card for card in frogs.display)
    state.event = Frogs(rest, display) if rest else None
    if not rest:
        piles.entomb_from_table(state, display, Plague.FROGS, journal)
