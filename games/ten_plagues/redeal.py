"""Deals again all that one seat has not seen, from what that seat knows and a new seed alone."""

from games.ten_plagues import effects
from games.ten_plagues.cards import (
    BIT,
    EXODUS,
    Card,
    CardSet,
    Plague,
    card_set,
    cards_in,
    in_order,
    plague_of,
)
from games.ten_plagues.components import Components
from games.ten_plagues.goals import FixedGoal
from games.ten_plagues.nearness import nearness
from games.ten_plagues.pauses import Boils
from games.ten_plagues.plagues import dispatch
from games.ten_plagues.pyramid import open_goals
from games.ten_plagues.state import Step, TenPlaguesState


def redeal(state: TenPlaguesState, seat: int, components: Components) -> None:
    _deal_cards(state, seat, components)
    state.effects = list(effects.seen_by(state.effects, seat))
    for other, player in enumerate(state.players):
        if other != seat:
            player.gained = []
            player.learnt = [card for card in player.learnt if card in state.hand(seat)]
            if player.choice is not None:
                player.choice = _any_choice(state, other)
    state.pyramid_deck.sort()
    state.chance.shuffle(state.pyramid_deck)
    if state.events_shuffled:
        state.event_deck.sort()
        state.chance.shuffle(state.event_deck)


def _deal_cards(state: TenPlaguesState, seat: int, components: Components) -> None:
    placed = {*state.known, *state.hand(seat), *state.players[seat].learnt, EXODUS}
    piles = [state.deck, *(player.hand for player in state.players)]
    hidden = in_order(card for pile in piles for card in pile if card not in placed)
    state.chance.shuffle(hidden)
    for holder in state.turn_order:
        held = [card for card in state.hand(holder) if card in placed]
        room = len(state.hand(holder)) - len(held)
        dealt = []
        if holder == state.turn and state.step is Step.COMPLETE:
            goals = list(open_goals(state, components).values())
            state.chance.shuffle(goals)
            ways = (_cards_to_meet(goal, card_set(held), room, hidden) for goal in goals)
            dealt = list(cards_in(next(way for way in ways if way is not None)))
            # The search favours the end of the list, which must not show in the deck's order.
            hidden = [card for card in hidden if card not in dealt]
            state.chance.shuffle(hidden)
        dealt += [card for card in hidden if _may_be_hidden(state, card)][: room - len(dealt)]
        hidden = [card for card in hidden if card not in dealt]
        state.players[holder].hand = in_order(held + dealt)
        if holder == state.turn and state.drawn and state.drawn not in placed:
            state.drawn = dealt[0]
    state.deck = [*hidden, EXODUS] if state.exodus else hidden
    state.chance.shuffle(state.deck)


def _may_be_hidden(state: TenPlaguesState, card: Card) -> bool:
    """While Boils strikes, every Boils card in a hand is on show."""
    return not (isinstance(state.event, Boils) and plague_of(card) is Plague.BOILS)


def _cards_to_meet(goal: FixedGoal, held: CardSet, room: int, among: list[Card]) -> CardSet | None:
    """At most `room` of these cards with which a hand meets the goal, if there are such."""
    missing = nearness(goal, held).missing
    if not missing:
        return 0
    if missing > room or nearness(goal, held | card_set(among)).missing:
        return None
    first, rest = BIT[among[0]], among[1:]
    if (found := _cards_to_meet(goal, held, room, rest)) is not None:
        return found
    found = _cards_to_meet(goal, held | first, room - 1, rest)
    return None if found is None else found | first


def _any_choice(state: TenPlaguesState, seat: int) -> list[Card]:
    """A secret answer to the Event that suits the seat's new hand."""
    assert state.event
    offers = dispatch.offers(state, state.event, seat)
    pick = offers[state.chance.below(len(offers))].pick
    if not pick:
        return []
    cards = list(pick.items)
    state.chance.shuffle(cards)
    return cards[: pick.count]
