"""10. Death of the Firstborn: everyone loses their highest card, and it is never replaced."""

from games.core import Journal, Offer
from games.ten_plagues import hands, pyramid
from games.ten_plagues.actions import Action
from games.ten_plagues.cards import HAND_LIMIT_AFTER_FIRSTBORN, Card, Plague, number_of
from games.ten_plagues.components import Components
from games.ten_plagues.events import HandLimitLowered
from games.ten_plagues.pauses import Firstborn
from games.ten_plagues.plagues.choices import Choices, give_up
from games.ten_plagues.state import TenPlaguesState


def strike(state: TenPlaguesState) -> None:
    state.event = Firstborn(state.turn_order)


def offers(hand: list[Card]) -> list[Offer[Action]]:
    highest = max(map(number_of, hand))
    return [give_up(Plague.FIRSTBORN, [card for card in hand if number_of(card) == highest], 1)]


def settle(
    state: TenPlaguesState, choices: Choices, components: Components, journal: Journal
) -> None:
    for seat, cards in choices.items():
        hands.lose(state, seat, cards, Plague.FIRSTBORN, journal)
    state.hand_limit = HAND_LIMIT_AFTER_FIRSTBORN
    journal.announce(HandLimitLowered(state.hand_limit))
    pyramid.refill(state, components, journal)
