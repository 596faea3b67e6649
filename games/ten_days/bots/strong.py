"""Races its likeliest moves against each other, each played out in the same worlds."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt
from random import Random

from games.core import Offer
from games.core.offers import must_act, required_offers
from games.ten_days.actions import Action, DiscardToMove, Play
from games.ten_days.bots.guessing import worlds
from games.ten_days.bots.rollout import final_lead, horizon
from games.ten_days.bots.steady import Judge
from games.ten_days.bots.world import World
from games.ten_days.cards import HIDDEN_TIN_DRAWS, Card
from games.ten_days.components import Components
from games.ten_days.state import Step
from games.ten_days.unseen import unseen_cards
from games.ten_days.view import TenDaysView

EFFORT = 4500
"""Imagined turns for one decision."""
MOST_RUNNERS = 6
HOPELESS = 1.2
"""A card's play is not tried if `steady` thinks it this many cards worse than the best move."""
HEAT = 4
"""Worlds between one weeding of the runners and the next."""
SURELY_BEHIND = 2.4
"""A runner drops out when it trails by this many cards for the root of the worlds tried."""
HUNCH = 8
"""What `steady` thinks of a move counts as much as this many worlds."""
SAFE_LEAD = 6
"""A lead counts for less and less as it grows to this and beyond."""
CLOSE_GAME = 1.5
"""What a card counts for when the game is level."""


def strong(
    components: Components, view: TenDaysView, offers: Sequence[Offer[Action]], rng: Random
) -> Action | None:
    # A window comes whenever a rival is about to gain, so there is no need to cut in sooner.
    if view.seat is None or not must_act(offers):
        return None
    if gain := _sure_gain(view, offers):
        return gain
    runners = _shortlist(view, view.seat, offers)
    unseen = unseen_cards(view, components.deck())
    return _race(view, runners, worlds(view, view.seat, unseen, rng))


def _sure_gain(view: TenDaysView, offers: Sequence[Offer[Action]]) -> Action | None:
    """Two cards for one. The Tin goes first, since any gain may close the gap that it needs."""
    plays = {offer.action.card: offer.action for offer in offers if isinstance(offer.action, Play)}
    if view.deck + len(view.discards) < HIDDEN_TIN_DRAWS:
        return None
    return plays.get(Card.HIDDEN_TIN) or plays.get(Card.BURIED_CACHE)


def _shortlist(
    view: TenDaysView, seat: int, offers: Sequence[Offer[Action]]
) -> dict[Action, float]:
    """The moves worth trying, each with its worth in cards at a glance."""
    judge = Judge(view, seat)
    if view.step is Step.MOVE:
        # Cards can wait for the Search step, when it is known where the figurine stands.
        offers = required_offers(offers)
    worths = {action: judge.worth(action) for offer in offers for action in judge.candidates(offer)}
    ranked = sorted(worths, key=lambda action: -worths[action])
    least = worths[ranked[0]] - HOPELESS
    steps = [action for action in ranked if not isinstance(action, Play | DiscardToMove)]
    plays = [action for action in ranked if action not in steps and worths[action] > least]
    return {action: worths[action] for action in steps[:MOST_RUNNERS] + plays[:MOST_RUNNERS]}


def _race(view: TenDaysView, runners: dict[Action, float], guesses: Iterator[World]) -> Action:
    turns = horizon(view)
    totals = {action: HUNCH * worth for action, worth in runners.items()}
    spent = tried = 0
    while len(totals) > 1 and spent < EFFORT:
        heat = list(islice(guesses, HEAT))
        for action in totals:
            leads = (final_lead(world.copy(), view, action, turns) for world in heat)
            totals[action] += sum(map(_comfort, leads))
        tried += HEAT
        spent += HEAT * len(totals) * (len(turns) + 2 * len(view.seats))
        least = max(totals.values()) - SURELY_BEHIND * sqrt(tried)
        totals = {action: total for action, total in totals.items() if total >= least}
    return max(totals, key=totals.__getitem__)


def _comfort(lead: float) -> float:
    return CLOSE_GAME * lead * SAFE_LEAD / (SAFE_LEAD + abs(lead))
