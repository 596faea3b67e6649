"""The deal, and what each legal action does."""

from games.core import Chance, Journal, Pass
from games.exodus import piles
from games.exodus.actions import (
    Action,
    CallRight,
    Discard,
    Draw,
    Extend,
    GiveUp,
    PlayHelp,
    PlayMiles,
    PlayTrial,
    TakeDiscard,
)
from games.exodus.cards import Card, hand_order, miles_of
from games.exodus.events import Dealt, Extended, Helped, Travelled, TrialPlayed, TurnBegan
from games.exodus.rights import call_right, grant_rights
from games.exodus.stalemate import goal_out_of_reach
from games.exodus.state import EXTENSION_MILES, ExodusState, Extension, Side, Step
from games.exodus.turns import end_turn

EXTENSION_WINDOW = "extension"
MOST_SIDES = 4


def deal(
    deck: list[Card], seats: int, first: int, extension: bool, chance: Chance, journal: Journal
) -> ExodusState:
    sides, hand_size = (seats // 2, 5) if seats > MOST_SIDES else (seats, 6)
    chance.shuffle(deck)
    hands = [sorted((deck.pop() for _ in range(hand_size)), key=hand_order) for _ in range(seats)]
    journal.announce(Dealt(dealer=(first - 1) % seats, cards=hand_size))
    journal.announce(TurnBegan(first))
    return ExodusState(
        seats=seats,
        chance=chance,
        first=first,
        turn=first,
        hands=hands,
        known=[[] for _ in range(seats)],
        deck=deck,
        sides=[Side() for _ in range(sides)],
        extension=Extension.TOO_EARLY if extension else Extension.FORBIDDEN,
    )


def resolve(state: ExodusState, seat: int, action: Action, journal: Journal) -> None:
    match action:
        case Draw():
            state.step, state.drawn = Step.PLAY, piles.draw_from_deck(state, seat, journal)
        case TakeDiscard():
            state.step, state.drawn = Step.DISCARD, piles.take_discard(state, seat, journal)
        case PlayMiles(card):
            _travel(state, seat, card, journal)
            end_turn(state, journal)
        case PlayHelp(card):
            piles.give_from_hand(state, seat, card)
            state.side_of(seat).trials.append(card)
            journal.announce(Helped(seat, state.side_index(seat), card))
            end_turn(state, journal)
        case PlayTrial(card, side):
            piles.give_from_hand(state, seat, card)
            state.sides[side].trials.append(card)
            journal.announce(TrialPlayed(seat, side, card))
            end_turn(state, journal)
        case Discard(card):
            piles.discard(state, seat, card, journal, forced=False)
            end_turn(state, journal)
        case GiveUp(card):
            piles.discard(state, seat, card, journal, forced=True)
            state.step, state.drawn = Step.YIELD, None
        case CallRight(card):
            call_right(state, seat, card, journal)
        case Extend():
            _extend(state, seat, journal)
        case Pass():
            offering_extension = _offering_extension(state)
            if state.leave_window(seat) and offering_extension:
                state.extension = Extension.OPEN
    _carry_on(state, journal)


def _travel(state: ExodusState, seat: int, card: Card, journal: Journal) -> None:
    side = state.side_of(seat)
    piles.give_from_hand(state, seat, card)
    side.mileage.append(miles_of(card))
    journal.announce(Travelled(seat, state.side_index(seat), card, side.miles))
    if side.miles == state.goal:
        state.ended = "arrived"
    elif goal_out_of_reach(state):
        state.ended = "out_of_reach"
    elif side.miles >= EXTENSION_MILES and state.extension is Extension.TOO_EARLY:
        state.extension = Extension.TO_OFFER


def _extend(state: ExodusState, seat: int, journal: Journal) -> None:
    if _offering_extension(state):
        state.window = None
    state.extension = Extension.CALLED
    journal.announce(Extended(seat, state.goal))
    if goal_out_of_reach(state):
        state.ended, state.window = "out_of_reach", None


def _offering_extension(state: ExodusState) -> bool:
    return state.window is not None and state.window.reason == EXTENSION_WINDOW


def _carry_on(state: ExodusState, journal: Journal) -> None:
    """Do whatever needs nobody's choice."""
    if state.window or state.ended:
        return
    if state.step is Step.YIELD:
        grant_rights(state, journal)
    # A Right takes the place of the extension's window, which opens again afterwards.
    if state.extension is Extension.TO_OFFER and not state.calls and not state.ended:
        state.open_window(EXTENSION_WINDOW, state.seats_from(state.turn))
