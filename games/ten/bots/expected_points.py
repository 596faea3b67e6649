"""The points to expect at the end, from each seat's cards and money and the cards to come."""

from collections import Counter
from math import exp
from random import Random

from games.ten.bots.appraisal import FIRST_TOKEN_WORTH, LAST_BUY_NEED, NEED_A_CARD
from games.ten.bots.futures import TAKEN, chances_to_buy, lay_out
from games.ten.bots.outlook import unseen
from games.ten.cards import COLOURS, NUMBER_CARDS, WILDS, Card
from games.ten.scoring import as_bits
from games.ten.view import TenView

_KEPT = 0.77
"""The share of the points to come that a seat turns out to get, in self-play."""
_LAST_BUY_WORTH = 0.4
"""What money counts for when it can buy only one more card."""
_ENDINGS = 12
# In each ending, a card arrives if its chance is above its lot. The lots never change, so two
# positions differ by what is on the table and not by the luck of a sample.
_LOTS = {
    card: [(lot + 0.5) / _ENDINGS for lot in Random(card).sample(range(_ENDINGS), _ENDINGS)]
    for card in (*NUMBER_CARDS, *WILDS)
}


def expected_points(view: TenView, whole_deck: Counter[Card]) -> list[float]:
    deck, seats = unseen(view, whole_deck), len(view.seats)
    need, found = LAST_BUY_NEED + NEED_A_CARD * view.deck / seats, []
    for seat, each in enumerate(view.seats):
        points: float = each.score.points
        if not view.last_round or seat in (view.turn, *view.last_buyers):
            funds = each.purse + len(each.cards) - len(set(each.cards))
            money = FIRST_TOKEN_WORTH[seats] * need * (1 - exp(-funds / need))
            points += _KEPT * (_final_points(view, each.cards, deck) - points)
            points += money * (_LAST_BUY_WORTH if view.last_round else 1)
        found.append(points)
    return found


def _final_points(view: TenView, cards: tuple[Card, ...], deck: Counter[Card]) -> float:
    seats, bought = len(view.seats), chances_to_buy(view, cards)
    held = [suit.numbers for suit in as_bits(cards)[0]]
    endings = [held.copy() for _ in range(_ENDINGS)]
    for card, (colour, number) in NUMBER_CARDS.items():
        chance = 1 - (1 - TAKEN / seats) ** deck[card] * (1 - bought.get(card, 0))
        if chance and card not in cards:
            suit, bit = COLOURS.index(colour), 1 << number
            for numbers, lot in zip(endings, _LOTS[card], strict=True):
                if lot < chance:
                    numbers[suit] |= bit
    wilds, to_come = [card for card in cards if card in WILDS], [w for w in WILDS if deck[w]]
    total = 0
    for place, numbers in enumerate(endings):
        won = [card for card in to_come if _LOTS[card][place] * seats < deck[card]]
        total += lay_out(numbers, (*wilds, *won)).points
    return total / _ENDINGS
