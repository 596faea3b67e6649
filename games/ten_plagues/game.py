"""Ten Plagues, behind the engine contract."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from games.core import Bot, Chance, Game, Journal, Offer, Option, Options, Reason, Standing
from games.ten_plagues import legality, reasons, refusals, rules, scoring
from games.ten_plagues.actions import Action
from games.ten_plagues.bots.easy import easy
from games.ten_plagues.bots.expected_points import expected_points
from games.ten_plagues.bots.steady import steady
from games.ten_plagues.bots.strong import strong
from games.ten_plagues.components import Components
from games.ten_plagues.debrief import DEBRIEF
from games.ten_plagues.events import TenPlaguesEvent
from games.ten_plagues.guide import GUIDE, tips
from games.ten_plagues.redeal import redeal
from games.ten_plagues.state import TenPlaguesState
from games.ten_plagues.view import TenPlaguesView, own_view, public_view


class TenPlagues(Game[TenPlaguesState, Action, TenPlaguesView, Components]):
    id = "ten-plagues"
    name = "Ten Plagues"
    seats = (2, 3, 4)
    min_age = 10
    minutes = (25, 35)
    bot_ratings: ClassVar = {"easy": 1280, "steady": 1500, "strong": 1610}
    tempo = 1.4
    steady_speed = 2100
    has_windows = False
    options = (
        Option("length", default="whole", choices=("whole", "short")),
        Option("events", default="in_order", choices=("in_order", "shuffled")),
    )
    guide = GUIDE
    debrief = DEBRIEF

    components_type = Components
    state_type = TenPlaguesState
    action_type = Action
    event_type = TenPlaguesEvent
    view_type = TenPlaguesView

    def _public_view(self, state: TenPlaguesState) -> TenPlaguesView:
        return public_view(state, self.components)

    def _own_view(
        self, state: TenPlaguesState, seat: int, public: TenPlaguesView
    ) -> dict[str, Any]:
        return own_view(state, seat, public, self.components)

    def standings(self, state: TenPlaguesState) -> list[Standing]:
        return scoring.standings(state, self.components)

    def bots(self) -> Mapping[str, Bot[TenPlaguesView, Action]]:
        return {"easy": easy, "steady": steady, "strong": partial(strong, self.components)}

    def reason_for(
        self, view: TenPlaguesView, offers: Sequence[Offer[Action]], action: Action
    ) -> Reason:
        return reasons.reason_for(view, offers, action)

    def tips(self, view: TenPlaguesView, offers: Sequence[Offer[Action]]) -> list[str]:
        return tips(view, offers)

    def expected_scores(self, view: TenPlaguesView) -> list[float] | None:
        return None if view.seat is None else expected_points(view, view.seat)

    def _redeal(self, state: TenPlaguesState, seat: int) -> None:
        redeal(state, seat, self.components)

    def _deal(
        self, seats: int, first: int, options: Options, chance: Chance, journal: Journal
    ) -> TenPlaguesState:
        return rules.deal(self.components, seats, first, options, chance, journal)

    def _awaited(self, state: TenPlaguesState) -> list[int]:
        return legality.awaited(state)

    def _offers(self, state: TenPlaguesState, seat: int) -> list[Offer[Action]]:
        return legality.offers(state, seat, self.components)

    def _explain(self, state: TenPlaguesState, seat: int, action: Action) -> str | None:
        return refusals.explain(state, seat, action, self.components)

    def _resolve(self, state: TenPlaguesState, seat: int, action: Action, journal: Journal) -> None:
        rules.resolve(state, seat, action, self.components, journal)
