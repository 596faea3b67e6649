"""Hands each step of an Event to its Plague. An Event is over when `state.event` is None."""

from games.core import Journal, Offer
from games.ten_plagues.actions import (
    Action,
    EventAction,
    GiveUp,
    NameNumber,
    NamePlague,
    PassCards,
    RemovePyramidCard,
    Swap,
)
from games.ten_plagues.cards import Plague
from games.ten_plagues.components import Components
from games.ten_plagues.events import PlagueStruck
from games.ten_plagues.pauses import (
    Boils,
    Firstborn,
    Frogs,
    Hail,
    Lice,
    Pause,
    Pestilence,
    WildBeasts,
)
from games.ten_plagues.plagues import (
    boils,
    darkness,
    firstborn,
    frogs,
    hail,
    lice,
    locusts,
    pestilence,
    wild_beasts,
)
from games.ten_plagues.plagues.choices import choose
from games.ten_plagues.state import TenPlaguesState


def reveal(state: TenPlaguesState, journal: Journal) -> None:
    plague = state.event_deck.pop()
    state.plagues.append(plague)
    journal.announce(PlagueStruck(state.turn, plague, len(state.plagues)))
    match plague:
        case Plague.BLOOD:
            pass  # It acts on the turns that follow.
        case Plague.FROGS:
            frogs.strike(state, journal)
        case Plague.LICE:
            lice.strike(state)
        case Plague.WILD_BEASTS:
            wild_beasts.strike(state)
        case Plague.PESTILENCE:
            pestilence.strike(state)
        case Plague.BOILS:
            boils.strike(state, journal)
        case Plague.HAIL:
            hail.strike(state)
        case Plague.LOCUSTS:
            locusts.strike(state, journal)
        case Plague.DARKNESS:
            darkness.strike(state, journal)
        case Plague.FIRSTBORN:
            firstborn.strike(state)


def offers(state: TenPlaguesState, pause: Pause, seat: int) -> list[Offer[Action]]:
    hand = state.hand(seat)
    match pause:
        case Frogs():
            return frogs.offers(pause, hand)
        case Lice():
            return lice.offers(hand)
        case WildBeasts():
            return wild_beasts.offers(pause, hand)
        case Pestilence():
            return pestilence.offers(hand)
        case Boils():
            return boils.offers(hand)
        case Hail():
            return hail.offers(state)
        case Firstborn():
            return firstborn.offers(hand)


def answer(
    state: TenPlaguesState, seat: int, action: EventAction, components: Components, journal: Journal
) -> None:
    match state.event, action:
        case Frogs() as pause, Swap() as swap:
            frogs.swap(state, pause, swap, journal)
        case Lice() as pause, PassCards(cards):
            if choices := choose(state, pause, seat, cards, journal):
                lice.settle(state, choices, journal)
        case WildBeasts() as pause, (NamePlague() | NameNumber()) as guess:
            wild_beasts.guess(state, pause, guess, journal)
        case WildBeasts() as pause, GiveUp() as give_up:
            wild_beasts.make_room(state, pause, give_up, journal)
        case Pestilence() as pause, GiveUp(cards=cards):
            if choices := choose(state, pause, seat, cards, journal):
                pestilence.settle(state, choices, journal)
        case Boils() as pause, GiveUp(cards=cards):
            if choices := choose(state, pause, seat, cards, journal):
                boils.settle(state, choices, journal)
        case Hail() as pause, RemovePyramidCard(name):
            hail.remove(state, pause, name, components, journal)
        case Firstborn() as pause, GiveUp(cards=cards):
            if choices := choose(state, pause, seat, cards, journal):
                firstborn.settle(state, choices, components, journal)
