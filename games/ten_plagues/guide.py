"""The guided first game, and the moment at which each of its tips matters."""

from collections.abc import Sequence

from games.core import Guide, Offer
from games.ten_plagues.actions import Action, Discard, DiscardToComplete, Draw, TakeDiscard
from games.ten_plagues.pauses import Frogs, Lice, WildBeasts
from games.ten_plagues.state import Step
from games.ten_plagues.view import TenPlaguesView

GUIDE = Guide(
    # The first discard completes “1 of each animal”, and the bot is one card from a goal too.
    seed="0000000000000000000000000000238c",
    rounds=4,
    tips=(
        "goal",
        "frogs",
        "lice",
        "wild_beasts",
        "take",
        "ready",
        "lay",
        "plagues",
        "blood",
        "draw",
        "discard",
        "study",
        "exodus",
    ),
    core={
        "goal": 0,
        "draw": 1,
        "ready": 1,
        "lay": 2,
        "plagues": 2,
        "exodus": 3,
    },
)


def tips(view: TenPlaguesView, offers: Sequence[Offer[Action]]) -> list[str]:
    offered = {type(offer.action) for offer in offers}
    asking = view.event if offers else None
    drawing, ready = Draw in offered, DiscardToComplete in offered
    helps = any(place and place.progress and place.progress.discard_helps for place in view.pyramid)
    matters = {
        "goal": not view.plagues,
        "draw": drawing and not helps,
        "take": TakeDiscard in offered and helps,
        "ready": ready,
        "discard": Discard in offered and not ready,
        "lay": bool(offers) and view.step is Step.COMPLETE,
        "frogs": isinstance(asking, Frogs),
        "lice": isinstance(asking, Lice),
        "wild_beasts": isinstance(asking, WildBeasts) and not asking.giving_up,
        "plagues": bool(view.plagues),
        "blood": view.blood,
        "study": Discard in offered and not ready and bool(view.plagues),
        "exodus": drawing and len(view.plagues) > 1,
    }
    return GUIDE.due(matters, view.rounds if offers else None)
