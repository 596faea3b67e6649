"""The house rule that ends a race which nobody can finish."""

from collections import Counter
from itertools import chain

from games.exodus.cards import miles_of
from games.exodus.state import EXTENDED_GOAL, ONCE_ONLY_MILES, ExodusState


def goal_out_of_reach(state: ExodusState) -> bool:
    """Whether no side can arrive exactly, even given every mileage card that is not yet laid.

    Which cards those are is public, though not where they lie.
    """
    totals, spare_once_only = 1, False  # Bit n is set when the spare cards can make n miles.
    within_reach = (1 << EXTENDED_GOAL + 1) - 1
    for card, copies in Counter(chain(state.deck, state.discards, *state.hands)).items():
        miles = miles_of(card)
        if miles == ONCE_ONLY_MILES:
            spare_once_only = True
        elif miles:
            for _ in range(copies):
                totals |= (totals << miles) & within_reach

    goals = {state.goal, EXTENDED_GOAL} if state.extension.still_possible else {state.goal}
    for side in state.sides:
        possible = totals
        if spare_once_only and ONCE_ONLY_MILES not in side.mileage:
            possible |= totals << ONCE_ONLY_MILES
        if any((possible >> (goal - side.miles)) & 1 for goal in goals):
            return False
    return True
