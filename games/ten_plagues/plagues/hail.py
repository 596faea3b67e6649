"""7. Hail: in turn, everyone knocks a card out of the Pyramid, and the second reshuffle follows."""

from games.core import Journal, Offer
from games.ten_plagues import piles, pyramid
from games.ten_plagues.actions import Action, RemovePyramidCard
from games.ten_plagues.cards import Plague
from games.ten_plagues.components import Components
from games.ten_plagues.events import PyramidCardRemoved
from games.ten_plagues.pauses import Hail
from games.ten_plagues.state import TenPlaguesState


def strike(state: TenPlaguesState) -> None:
    state.event = Hail(state.turn_order)


def offers(state: TenPlaguesState) -> list[Offer[Action]]:
    return [Offer(RemovePyramidCard(name)) for name in state.pyramid if name]


def remove(
    state: TenPlaguesState, hail: Hail, name: str, components: Components, journal: Journal
) -> None:
    seat, rest, removed = hail.to_choose[0], hail.to_choose[1:], (*hail.removed, name)
    journal.announce(PyramidCardRemoved(seat, pyramid.take(state, name), components.card(name)))
    state.event = Hail(rest, removed) if rest else None
    if not rest:
        pyramid.shuffle_back(state, removed, components, journal)
        piles.reshuffle_event(state, Plague.HAIL, journal)
