"""TEN, behind the engine contract."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from games.core import Bot, Chance, Game, Journal, Offer, Option, Options, Reason, Standing
from games.ten import legality, ranking, reasons, rules
from games.ten.actions import Action
from games.ten.bots.easy import easy
from games.ten.bots.expected_points import expected_points
from games.ten.bots.steady import Steady
from games.ten.bots.strong import Strong
from games.ten.components import SEATS, Components
from games.ten.debrief import DEBRIEF
from games.ten.events import TenEvent
from games.ten.guide import GUIDE, tips
from games.ten.proxy_bids import proxy_bid
from games.ten.state import TenState
from games.ten.view import TenView, own_view, public_view


class Ten(Game[TenState, Action, TenView, Components]):
    id = "ten"
    name = "TEN"
    seats = SEATS
    min_age = 10
    minutes = (15, 30)
    bot_ratings: ClassVar = {"easy": 1120, "steady": 1500, "strong": 1860}
    tempo = 3
    has_windows = False
    has_auctions = True
    options = (Option("bust_chance", default=True, choices=(True, False)),)
    guide = GUIDE
    debrief = DEBRIEF

    components_type = Components
    state_type = TenState
    action_type = Action
    event_type = TenEvent
    view_type = TenView

    def _public_view(self, state: TenState) -> TenView:
        return public_view(state)

    def _own_view(self, state: TenState, seat: int, public: TenView) -> dict[str, Any]:
        return own_view(state, seat, public)

    def has_secrets(self, state: TenState, seat: int) -> bool:
        return False

    def standings(self, state: TenState) -> list[Standing]:
        return ranking.standings(state.players)

    def bots(self) -> Mapping[str, Bot[TenView, Action]]:
        return self._bots

    @cached_property
    def _bots(self) -> Mapping[str, Bot[TenView, Action]]:
        return {"easy": easy, "steady": Steady(self.components), "strong": Strong(self.components)}

    def reason_for(self, view: TenView, offers: Sequence[Offer[Action]], action: Action) -> Reason:
        return reasons.reason_for(view, action)

    def tips(self, view: TenView, offers: Sequence[Offer[Action]]) -> list[str]:
        return tips(view, offers)

    def proxy_bid(self, state: TenState, seat: int, most: int) -> Action | None:
        return proxy_bid(state, seat, most)

    def expected_scores(self, view: TenView) -> list[float]:
        return expected_points(view, Counter(self.components.deck(len(view.seats))))

    def _redeal(self, state: TenState, seat: int) -> None:
        state.deck.sort()
        state.chance.shuffle(state.deck)

    def _deal(
        self, seats: int, first: int, options: Options, chance: Chance, journal: Journal
    ) -> TenState:
        deck = self.components.deck(seats)
        return rules.deal(deck, seats, first, bool(options["bust_chance"]), chance, journal)

    def _awaited(self, state: TenState) -> list[int]:
        return [state.awaited]

    def _offers(self, state: TenState, seat: int) -> list[Offer[Action]]:
        return legality.offers(state, seat)

    def _explain(self, state: TenState, seat: int, action: Action) -> str | None:
        return legality.explain(state, seat, action)

    def _resolve(self, state: TenState, seat: int, action: Action, journal: Journal) -> None:
        rules.resolve(state, seat, action, journal)
