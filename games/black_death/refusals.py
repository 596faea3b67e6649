"""Why an action that matches no offer is illegal."""

from games.black_death import creation, effects, infection, legality, plays
from games.black_death.actions import (
    Action,
    AssignDice,
    CardPlay,
    ChooseTrack,
    EndInfection,
    EndMovement,
    Infect,
    Move,
    MoveOff,
    Naming,
    Place,
    PlayFire,
    Rate,
    Remove,
    Ruin,
    StartOver,
)
from games.black_death.board import Board
from games.black_death.state import INERT, BlackDeathState, Step

_STILL_TO_DO = {
    Step.CREATE: "create_first",
    Step.PLACE: "place_first",
    Step.LUCK: "assign_first",
    Step.INFECTION: "infect_first",
    Step.MOVEMENT: "move_first",
    Step.PILGRIMAGE: "pilgrims_first",
    Step.REMOVAL: "remove_first",
    Step.CURE: "remove_first",
    Step.RUIN: "ruin_first",
}


def explain(board: Board, state: BlackDeathState, seat: int, action: Action) -> str:
    if isinstance(action, CardPlay):
        card = plays.card_of(action)
        if card not in state.hands[seat]:
            return "not_in_hand"
        return plays.obstacle(board, state, seat, card) or _explain_target(state, action)
    if isinstance(action, StartOver):
        return "cannot_start_over"
    if state.window:
        return "window_open"
    if seat not in legality.awaited(state):
        return "not_your_turn"
    match state.step, action:
        case Step.CREATE, ChooseTrack() | Rate():
            return _explain_choice(state, seat, action)
        case Step.CREATE, _ if isinstance(action, Naming):
            return "overtaken"
        case Step.PLACE, Place():
            return "entries_only"
        case (Step.LUCK, AssignDice()) | (Step.INFECTION, EndInfection()):
            return "overtaken"
        case Step.INFECTION, Infect():
            return _explain_infection(board, state, action)
        case Step.MOVEMENT, EndMovement():
            return "move_owed"
        case (Step.MOVEMENT | Step.PILGRIMAGE, Move(origin)) | (Step.MOVEMENT, MoveOff((origin,))):
            return _explain_move(board, state, origin)
        case Step.REMOVAL | Step.CURE, Remove():
            return "wrong_units"
        case Step.RUIN, Ruin():
            return "cannot_ruin"
    return _STILL_TO_DO[state.step]


def _explain_target(state: BlackDeathState, action: CardPlay) -> str:
    inert = {square for square, occupant in enumerate(state.occupants) if occupant >= INERT}
    if isinstance(action, PlayFire) and inert.intersection(action.squares):
        return "inert_cannot_burn"
    return "wrong_target"


def _explain_choice(state: BlackDeathState, seat: int, action: Action) -> str:
    if seat != creation.chooser(state):
        return "not_your_turn"
    if isinstance(action, ChooseTrack) != (state.diseases[seat].track is None):
        return "create_first"
    return "track_taken" if isinstance(action, ChooseTrack) else "bad_ratings"


def _explain_infection(board: Board, state: BlackDeathState, action: Infect) -> str:
    if action.trade and not infection.may_trade(state):
        return "cannot_trade"
    if len(action.squares) != 1 or action.squares[0] not in range(len(state.occupants)):
        return "out_of_reach"
    (square,) = action.squares
    if any(prospect.square == square for prospect in infection.prospects(board, state)):
        return "overtaken"
    if state.owner(square) == state.turn:
        return "already_yours"
    return _protection(board, state, square) or "out_of_reach"


def _explain_move(board: Board, state: BlackDeathState, origin: int) -> str:
    if origin not in range(len(state.occupants)) or state.owner(origin) is None:
        return "no_unit_there"
    if reason := _protection(board, state, origin):
        return reason
    if state.step is Step.MOVEMENT and origin in state.phase.moved:
        return "already_moved"
    return "move_owed" if state.phase.duties else "cannot_move_there"


def _protection(board: Board, state: BlackDeathState, square: int) -> str | None:
    if state.diseases[state.turn].new and state.owner(square) not in (None, state.turn):
        return "first_turn"
    return "quarantined" if board.region_of[square] in effects.quarantines(state.effects) else None
