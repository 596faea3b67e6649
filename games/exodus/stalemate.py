"""The house rule that ends a race which nobody can finish."""

from itertools import chain

from games.exodus.cards import miles_of
from games.exodus.state import EXTENDED_GOAL, ONCE_ONLY_MILES, ExodusState

_WITHIN_REACH = (1 << EXTENDED_GOAL + 1) - 1


def goal_out_of_reach(state: ExodusState) -> bool:
    """Whether no side can arrive exactly, even given every mileage card that is not yet laid.

    Which cards those are is public, though not where they lie.
    """
    # Bit n of `totals` is set when the spare cards can make n miles.
    totals, spare_once_only = 1, False
    enough = 0
    for side in state.sides:
        enough |= 1 << state.goal - side.miles
    for card in chain(state.deck, state.discards, *state.hands):
        miles = miles_of(card)
        if miles == ONCE_ONLY_MILES:
            spare_once_only = True
        elif 0 < miles <= EXTENDED_GOAL:
            totals |= (totals << miles) & _WITHIN_REACH
            if totals & enough:
                return False

    goals = {state.goal, EXTENDED_GOAL} if state.extension.still_possible else {state.goal}
    for side in state.sides:
        possible = totals
        if spare_once_only and ONCE_ONLY_MILES not in side.mileage:
            possible |= totals << ONCE_ONLY_MILES
        if any((possible >> (goal - side.miles)) & 1 for goal in goals):
            return False
    return True
