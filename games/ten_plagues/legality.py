"""What a seat may do."""

from games.core import Offer, Pick
from games.ten_plagues import pauses
from games.ten_plagues.actions import (
    Action,
    Complete,
    Discard,
    DiscardToComplete,
    Draw,
    TakeDiscard,
)
from games.ten_plagues.cards import CardSet, card_set, cards_in
from games.ten_plagues.completions import pools, spare_cards
from games.ten_plagues.components import Components
from games.ten_plagues.plagues import blood, dispatch
from games.ten_plagues.pyramid import open_goals
from games.ten_plagues.state import Step, TenPlaguesState


def awaited(state: TenPlaguesState) -> list[int]:
    return list(pauses.awaited(state.event)) if state.event else [state.turn]


def discard_pile_obstacle(state: TenPlaguesState) -> str | None:
    """Why a turn could not begin by taking the top discard."""
    if state.exodus:
        return "discards_closed"
    if not state.discards:
        return "no_discards"
    return "blood_forbidden" if blood.forbids(state, state.discards[-1]) else None


def offers(state: TenPlaguesState, seat: int, components: Components) -> list[Offer[Action]]:
    if seat not in awaited(state):
        return []
    if state.event:
        return dispatch.offers(state, state.event, seat)
    if state.step is Step.DRAW:
        if discard_pile_obstacle(state):
            return [Offer(Draw())]
        return [Offer(Draw()), Offer(TakeDiscard(state.discards[-1]))]
    hand, goals = card_set(state.hand(seat)), open_goals(state, components)
    if state.step is Step.DISCARD:
        spare: CardSet = 0
        for goal in goals.values():
            spare |= spare_cards(goal, hand)
        discards: list[Action] = [
            *map(Discard, state.hand(seat)),
            *map(DiscardToComplete, cards_in(spare)),
        ]
        return [Offer(discard) for discard in discards]
    return [
        Offer(Complete(name), Pick("cards", cards_in(pool), goal.size))
        for name, goal in goals.items()
        for pool in pools(goal, hand)
    ]
