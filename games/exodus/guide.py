"""The guided first game, and the rule that matters at each moment of it."""

from collections.abc import Sequence

from games.core import Guide, Offer
from games.core.offers import must_act
from games.exodus.actions import (
    Action,
    CallRight,
    Discard,
    Draw,
    PlayHelp,
    PlayMiles,
    PlayTrial,
    TakeDiscard,
)
from games.exodus.cards import mileage
from games.exodus.state import ONCE_ONLY_MILES
from games.exodus.view import ExodusView

GUIDE = Guide(
    # The learner holds a Trial, a Right and a help. All that the bot can play is that help's Trial.
    seed=f"{218872:032x}",
    rounds=9,
    tips=(
        "goal",
        "draw",
        "pass",
        "stopped",
        "help",
        "miles",
        "trial",
        "right",
        "discard",
        "take",
        "once_only",
        "exact",
    ),
    options={"extension": False},
    core={
        "goal": 0,
        "draw": 0,
        "miles": 1,
        "discard": 3,
        "take": 3,
        "trial": 4,
        "help": 4,
        "right": 4,
        "once_only": 5,
        "exact": 5,
    },
)
# Miles to go, from which it pays to count.
NEARLY_THERE = 350


def tips(view: ExodusView, offers: Sequence[Offer[Action]]) -> list[str]:
    if view.seat is None or not must_act(offers):
        return []
    own = view.sides[view.seats[view.seat].side]
    actions = [offer.action for offer in offers]
    offered = set(map(type, actions))
    matters = {
        "goal": Draw in offered and not own.mileage,
        "draw": Draw in offered,
        "pass": bool(view.window and view.calls),
        "stopped": bool(own.trial),
        "help": PlayHelp in offered,
        "miles": PlayMiles in offered,
        "trial": PlayTrial in offered,
        "right": CallRight in offered,
        "discard": Discard in offered and offered.isdisjoint((PlayMiles, PlayHelp, PlayTrial)),
        "take": TakeDiscard in offered,
        "once_only": PlayMiles(mileage(ONCE_ONLY_MILES)) in actions,
        "exact": PlayMiles in offered and view.goal - own.miles <= NEARLY_THERE,
    }
    return GUIDE.due(matters, view.rounds)
