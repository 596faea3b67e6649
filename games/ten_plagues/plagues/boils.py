"""6. Boils: all but those with the highest sum of Boils lose a matching pair."""

from games.core import Journal, Offer
from games.ten_plagues import hands, piles
from games.ten_plagues.actions import Action
from games.ten_plagues.cards import (
    OF_NUMBER,
    OF_PLAGUE,
    Card,
    Plague,
    card_set,
    cards_in,
    number_of,
)
from games.ten_plagues.events import BoilsCompared
from games.ten_plagues.pauses import Boils, ShownBoils
from games.ten_plagues.plagues.choices import Choices, give_up
from games.ten_plagues.state import TenPlaguesState

PAIR = 2


def strike(state: TenPlaguesState, journal: Journal) -> None:
    boils = {
        seat: cards_in(card_set(state.hand(seat)) & OF_PLAGUE[Plague.BOILS])
        for seat in state.turn_order
    }
    totals = {seat: sum(map(number_of, cards)) for seat, cards in boils.items()}
    highest = max(totals.values())
    shown = tuple(
        ShownBoils(seat, cards, totals[seat], safe=0 < totals[seat] == highest)
        for seat, cards in boils.items()
    )
    hands.make_known(state, (card for cards in boils.values() for card in cards))
    journal.announce(BoilsCompared(shown))
    if stricken := tuple(each.seat for each in shown if not each.safe):
        state.event = Boils(stricken, shown)


def offers(hand: list[Card]) -> list[Offer[Action]]:
    held = card_set(hand)
    alike = [cards_in(held & family) for family in (*OF_PLAGUE.values(), *OF_NUMBER.values())]
    pairs = [give_up(Plague.BOILS, cards, PAIR) for cards in alike if len(cards) >= PAIR]
    return pairs or [give_up(Plague.BOILS, (), 0)]


def settle(state: TenPlaguesState, choices: Choices, journal: Journal) -> None:
    for seat, pair in choices.items():
        if not pair:
            hands.show(state, seat, Plague.BOILS, journal)
        hands.lose(state, seat, pair, Plague.BOILS, journal)
    piles.refill_in_turn_order(state, journal)
