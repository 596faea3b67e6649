"""A beginner: takes a fair chance of infection, seldom moves, and plays cards as they come."""

from collections.abc import Sequence
from random import Random

from games.black_death.actions import (
    Action,
    EndMovement,
    Infect,
    Play,
    PlayFire,
    Rate,
    TakeSymptoms,
)
from games.black_death.cards import Card
from games.black_death.state import Step
from games.black_death.view import BlackDeathView
from games.core import Offer
from games.core.offers import required_offers
from games.core.playout import fill_at_random

_PLAINLY_HELPS = {Play(Card.DAMP_AND_COLD), Play(Card.FAMINE), Play(Card.TRADE_FAIR)}


def easy(view: BlackDeathView, offers: Sequence[Offer[Action]], rng: Random) -> Action | None:
    required = [offer for offer in required_offers(offers) if not offer.text]
    if not required:
        return None
    if view.step is Step.LUCK:
        for offer in offers:
            if offer.action in _PLAINLY_HELPS or offer.action == PlayFire(view.seat):
                return fill_at_random(offer, rng)
    if view.step is Step.INFECTION:
        return _infect(view, rng)
    if view.step is Step.MOVEMENT and not view.phase.owed:
        return EndMovement()
    return fill_at_random(rng.choice([each for each in required if _sensible(each.action)]), rng)


def _sensible(action: Action) -> bool:
    if isinstance(action, Rate):
        return min(action.virulence, action.mortality) > 1
    return action != TakeSymptoms(None)


def _infect(view: BlackDeathView, rng: Random) -> Infect:
    best = max(target.needed for target in view.targets)
    target = rng.choice([target for target in view.targets if target.needed >= best - 1])
    return Infect(target.needed, repeat=view.phase.attempts > 1, squares=(target.square,))
