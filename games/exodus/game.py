"""Exodus, behind the engine contract."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar

from games.core import (
    BadData,
    Bot,
    Chance,
    Game,
    Journal,
    Offer,
    Option,
    Options,
    Reason,
    Standing,
    rank_seats,
)
from games.exodus import legality, rules
from games.exodus.actions import Action
from games.exodus.bots.easy import easy
from games.exodus.bots.expected_miles import expected_miles
from games.exodus.bots.steady import steady
from games.exodus.bots.strong import strong
from games.exodus.cards import Card
from games.exodus.components import MOST_MILEAGE_CARDS, Components
from games.exodus.debrief import DEBRIEF
from games.exodus.events import ExodusEvent
from games.exodus.guide import GUIDE, tips
from games.exodus.reasons import Reasons
from games.exodus.state import ExodusState
from games.exodus.unseen import redeal
from games.exodus.view import ExodusView, own_view, public_view


class Exodus(Game[ExodusState, Action, ExodusView, Components]):
    id = "exodus"
    name = "Exodus: The Card Game"
    seats = (2, 3, 4, 6, 8)
    min_age = 8
    minutes = (15, 20)
    bot_ratings: ClassVar = {"easy": 1260, "steady": 1500, "strong": 1620}
    steady_speed = 11000
    options = (
        Option("extension", default=True, choices=(True, False)),
        Option("trials_pass", default=False, choices=(True, False)),
    )
    guide = GUIDE
    debrief = DEBRIEF
    rules_version = 3

    components_type = Components
    state_type = ExodusState
    action_type = Action
    event_type = ExodusEvent
    view_type = ExodusView

    @cached_property
    def _deck(self) -> tuple[Card, ...]:
        return tuple(self.components.deck())

    def check_size(self) -> None:
        if sum(self.components.mileage.values()) > MOST_MILEAGE_CARDS:
            raise BadData(f"mileage: must add up to at most {MOST_MILEAGE_CARDS:,} cards")

    def _public_view(self, state: ExodusState) -> ExodusView:
        return public_view(state)

    def _own_view(self, state: ExodusState, seat: int, public: ExodusView) -> dict[str, Any]:
        return own_view(state, seat)

    def standings(self, state: ExodusState) -> list[Standing]:
        # Sides are ranked, so the pair behind the winners is second and not third.
        return [
            Standing(seat, side.rank, side.score)
            for side in rank_seats([side.miles for side in state.sides])
            for seat in range(side.seat, state.seats, len(state.sides))
        ]

    def side_of(self, state: ExodusState, seat: int) -> int:
        return seat % len(state.sides)

    def bots(self) -> Mapping[str, Bot[ExodusView, Action]]:
        return {"easy": easy, "steady": steady, "strong": partial(strong, self._deck)}

    def reason_for(
        self, view: ExodusView, offers: Sequence[Offer[Action]], action: Action
    ) -> Reason:
        return Reasons(view, self._deck).for_action(action)

    def tips(self, view: ExodusView, offers: Sequence[Offer[Action]]) -> list[str]:
        return tips(view, offers)

    def expected_scores(self, view: ExodusView) -> list[float] | None:
        return None if view.seat is None else expected_miles(view, view.seat)

    def _deal(
        self, seats: int, first: int, options: Options, chance: Chance, journal: Journal
    ) -> ExodusState:
        deck = self.components.deck()
        state = rules.deal(deck, seats, first, bool(options["extension"]), chance, journal)
        state.trials_pass = bool(options["trials_pass"])
        return state

    def _redeal(self, state: ExodusState, seat: int) -> None:
        redeal(state, seat)

    def _awaited(self, state: ExodusState) -> list[int]:
        return [state.turn]

    def _offers(self, state: ExodusState, seat: int) -> list[Offer[Action]]:
        return legality.offers(state, seat)

    def _explain(self, state: ExodusState, seat: int, action: Action) -> str | None:
        return legality.explain(state, seat, action)

    def _resolve(self, state: ExodusState, seat: int, action: Action, journal: Journal) -> None:
        rules.resolve(state, seat, action, journal)
