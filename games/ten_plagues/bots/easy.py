"""A beginner: collects for the goal that lacks fewest cards, and gives Events no thought."""

from collections.abc import Sequence
from random import Random

from games.core import Offer
from games.core.playout import fill_at_random
from games.ten_plagues.actions import (
    Action,
    Complete,
    Discard,
    DiscardToComplete,
    Draw,
    TakeDiscard,
)
from games.ten_plagues.state import Step
from games.ten_plagues.view import TenPlaguesView


def easy(view: TenPlaguesView, offers: Sequence[Offer[Action]], rng: Random) -> Action:
    goals = [(place.card.id, place.progress) for place in view.pyramid if place and place.progress]
    if view.step is Step.EVENT or not goals:
        return fill_at_random(rng.choice(offers), rng)
    name, progress = min(goals, key=lambda goal: goal[1].missing)
    if view.step is Step.DRAW:
        return TakeDiscard(view.discards[-1]) if progress.discard_helps else Draw()
    if view.step is Step.COMPLETE:
        return Complete(name, progress.towards)
    card = rng.choice([card for card in view.hand if card not in progress.towards])
    return Discard(card) if progress.missing else DiscardToComplete(card)
