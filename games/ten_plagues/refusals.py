"""Why a seat may not do something, from its own hand and public facts alone."""

from games.ten_plagues.actions import (
    Action,
    Complete,
    Discard,
    DiscardToComplete,
    GiveUp,
    PassCards,
    RemovePyramidCard,
    Swap,
    TakeDiscard,
)
from games.ten_plagues.cards import Card
from games.ten_plagues.components import Components
from games.ten_plagues.legality import awaited, discard_pile_obstacle
from games.ten_plagues.pauses import Boils, Firstborn, Frogs, Hail, Lice, Pause, Pestilence
from games.ten_plagues.plagues import dispatch
from games.ten_plagues.pyramid import open_goals
from games.ten_plagues.state import Step, TenPlaguesState

_STILL_TO_DO = {
    Step.DRAW: "draw_first",
    Step.DISCARD: "discard_next",
    Step.COMPLETE: "must_complete",
}
_CANNOT_BE_GIVEN_UP = {Pestilence: "not_an_animal", Boils: "no_match", Firstborn: "not_highest"}


def obstacles(state: TenPlaguesState, seat: int) -> dict[Card, str]:
    """The cards that the Event in progress would not take from this seat, each with the reason."""
    pause = state.event
    if not isinstance(pause, Pestilence | Boils | Firstborn) or seat not in pause.to_choose:
        return {}
    picks = [offer.pick for offer in dispatch.offers(state, pause, seat) if offer.pick]
    return {
        card: _CANNOT_BE_GIVEN_UP[type(pause)]
        for card in state.hand(seat)
        if not any(card in pick.items for pick in picks)
    }


def explain(state: TenPlaguesState, seat: int, action: Action, components: Components) -> str:
    if seat not in awaited(state):
        if state.players[seat].choice is not None:
            return "already_chosen"
        return "safe_from_boils" if isinstance(state.event, Boils) else "not_your_turn"
    if state.event:
        return _explain_answer(state, state.event, seat, action)
    hand = state.hand(seat)
    match action:
        case TakeDiscard() if state.step is Step.DRAW:
            return discard_pile_obstacle(state) or "not_on_top"
        case Discard(card) | DiscardToComplete(card) if state.step is Step.DISCARD:
            return "nothing_to_complete" if card in hand else "not_in_hand"
        case Complete(name, cards) if state.step is Step.COMPLETE:
            if name not in state.pyramid:
                return "not_in_pyramid"
            if name not in open_goals(state, components):
                return "no_current_plague"
            return "goal_not_met" if set(cards) <= set(hand) else "not_in_hand"
    return _STILL_TO_DO[state.step]


def _explain_answer(state: TenPlaguesState, pause: Pause, seat: int, action: Action) -> str:
    hand, asked = state.hand(seat), dispatch.offers(state, pause, seat)[0].action
    match action:
        case Swap(give) if isinstance(pause, Frogs):
            return "not_in_display" if give in hand else "not_in_hand"
        case RemovePyramidCard() if isinstance(pause, Hail):
            return "not_in_pyramid"
        case PassCards(cards) if isinstance(pause, Lice):
            return "wrong_count" if set(cards) <= set(hand) else "not_in_hand"
        case GiveUp(plague, cards) if asked == GiveUp(plague):
            if not set(cards) <= set(hand):
                return "not_in_hand"
            if isinstance(pause, Boils):
                return "not_a_pair"
            blocked = obstacles(state, seat)
            return next((blocked[card] for card in cards if card in blocked), "wrong_count")
    return "answer_the_plague"
