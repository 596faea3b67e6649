"""What a seat's hand and Trials add to the miles that its side has laid."""

from games.exodus.bots.outlook import Outlook
from games.exodus.cards import HELP_FOR, RIGHT_AGAINST, RIGHTS, TRIALS, miles_of
from games.exodus.view import ExodusView

# In miles, fitted to who won games of self-play at two seats.
_MILE_IN_HAND = 0.75
_EXACT = {1: 520, 2: 370}
"""A hand that makes the total exact, by the cards that it needs."""
_EXACT_WITH_MORE = 165
_ARRIVAL = 870
"""More for the last card, when it can be played at once."""
_TURN = 37
_STOPPED = 385
_STOPPED_A_TURN = 90
"""Where Trials pass."""
_HELP_GONE = 20
_HELP_ON_TOP = 0.7
"""The share of a stop that is spared when its help tops the discards."""
_HELP_IN_HAND = 25
"""For each copy of its Trial that may still strike."""
_TRIAL_IN_HAND = 0.52
"""The share of a stop that it is worth against one rival."""
_RIGHT_IN_HAND = 88
_FAR_OFF = 6
"""With fewer turns to go, a side is less likely to need its helps."""


def expected_miles(view: ExodusView, seat: int) -> list[float]:
    """By seat. Only the viewer's hand is counted."""
    miles: list[float] = [view.sides[each.side].miles for each in view.seats]
    miles[seat] += _promise(Outlook(view, seat), view.turn == seat)
    return miles


def _promise(outlook: Outlook, on_turn: bool) -> float:
    view, hand, trial = outlook.view, outlook.view.hand, outlook.own.trial
    playable = sum(miles for miles in map(miles_of, hand) if miles <= outlook.to_go)
    worth = _MILE_IN_HAND * min(outlook.to_go, playable) + _TURN * on_turn

    turns = outlook.turns_to_arrive(hand)
    # Only a wait for unseen cards takes a part of a turn.
    if turns in range(1, len(hand) + 1):
        worth += _EXACT.get(int(turns), _EXACT_WITH_MORE)
        worth += _ARRIVAL * (turns == 1 and on_turn and not trial)

    seen = [*hand, *view.discards, *(card for side in view.sides for card in side.trials)]
    if trial and (HELP_FOR[trial] in hand or RIGHT_AGAINST.get(trial) in hand):
        worth -= _TURN
    elif trial and outlook.own.passes_in:
        worth -= _STOPPED_A_TURN * outlook.own.passes_in
    elif trial:
        on_top = on_turn and view.discards[-1:] == (HELP_FOR[trial],)
        worth -= _STOPPED * (1 - _HELP_ON_TOP * on_top) + _HELP_GONE * seen.count(HELP_FOR[trial])

    stop = 2 * _STOPPED_A_TURN if view.trials_pass else _STOPPED
    for each in TRIALS:
        if RIGHT_AGAINST.get(each) in view.rights:
            continue
        worth += _TRIAL_IN_HAND * stop * hand.count(each) / len(outlook.rivals)
        if HELP_FOR[each] in hand and RIGHT_AGAINST.get(each) not in hand:
            worth += _HELP_IN_HAND * max(0, 2 - seen.count(each)) * min(1, turns / _FAR_OFF)
    return worth + _RIGHT_IN_HAND * sum(card in RIGHTS for card in hand)
