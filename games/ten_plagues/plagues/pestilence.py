"""5. Pestilence: everyone loses three animals."""

from games.core import Journal, Offer
from games.ten_plagues import hands, piles
from games.ten_plagues.actions import Action
from games.ten_plagues.cards import ANIMALS, Card, Plague, plague_of
from games.ten_plagues.pauses import Pestilence
from games.ten_plagues.plagues.choices import Choices, give_up
from games.ten_plagues.state import TenPlaguesState

ANIMALS_LOST = 3


def strike(state: TenPlaguesState) -> None:
    state.event = Pestilence(state.turn_order)


def offers(hand: list[Card]) -> list[Offer[Action]]:
    animals = [card for card in hand if plague_of(card) in ANIMALS]
    return [give_up(Plague.PESTILENCE, animals, min(len(animals), ANIMALS_LOST))]


def settle(state: TenPlaguesState, choices: Choices, journal: Journal) -> None:
    for seat, animals in choices.items():
        if len(animals) < ANIMALS_LOST:
            hands.show(state, seat, Plague.PESTILENCE, journal)
        hands.lose(state, seat, animals, Plague.PESTILENCE, journal)
    piles.refill_in_turn_order(state, journal)
