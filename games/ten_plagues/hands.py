"""Cards entering and leaving hands, and what the table learns from that."""

from collections.abc import Iterable, Sequence

from games.core import Journal
from games.ten_plagues.cards import Card, Plague, in_order
from games.ten_plagues.events import CardsLost, HandShown
from games.ten_plagues.state import TenPlaguesState


def add(state: TenPlaguesState, seat: int, cards: Sequence[Card]) -> None:
    player = state.players[seat]
    player.hand = in_order([*player.hand, *cards])
    player.gained = [*player.gained, *cards]


def add_openly(state: TenPlaguesState, seat: int, card: Card) -> None:
    add(state, seat, [card])
    make_known(state, [card])


def make_known(state: TenPlaguesState, cards: Iterable[Card]) -> None:
    state.known = in_order({*state.known, *cards})


def remove_openly(state: TenPlaguesState, seat: int, cards: Iterable[Card]) -> None:
    for card in cards:
        state.hand(seat).remove(card)
        for memory in state.known, *(player.learnt for player in state.players):
            if card in memory:
                memory.remove(card)


def entomb(state: TenPlaguesState, seat: int, cards: Iterable[Card]) -> tuple[Card, ...]:
    """Move cards from a hand to the Tomb, and return them as they were laid."""
    laid = tuple(in_order(cards))
    remove_openly(state, seat, laid)
    state.tomb += laid
    return laid


def lose(
    state: TenPlaguesState, seat: int, cards: list[Card], plague: Plague, journal: Journal
) -> None:
    if cards:
        journal.announce(CardsLost(seat, entomb(state, seat, cards), plague))


def show(state: TenPlaguesState, seat: int, plague: Plague, journal: Journal) -> None:
    make_known(state, state.hand(seat))
    journal.announce(HandShown(seat, tuple(state.hand(seat)), plague))
