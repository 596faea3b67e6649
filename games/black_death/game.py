"""Black Death, behind the engine contract."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from games.black_death import legality, piles, refusals, rules, viewing
from games.black_death.actions import Action
from games.black_death.board import Board
from games.black_death.bots.easy import easy
from games.black_death.bots.expected_counts import expected_counts
from games.black_death.bots.steady import steady
from games.black_death.bots.strong.player import strong
from games.black_death.components import Components
from games.black_death.debrief import DEBRIEF
from games.black_death.events import BlackDeathEvent
from games.black_death.geography import YEARS
from games.black_death.state import BlackDeathState
from games.black_death.teaching.guide import GUIDE, tips
from games.black_death.teaching.reasons import reason_for
from games.black_death.variants import BoardName, options_for, terms_of
from games.black_death.view import BlackDeathView
from games.core import Bot, Chance, Game, Journal, Offer, Options, Reason, Standing, rank_seats


class BlackDeath(Game[BlackDeathState, Action, BlackDeathView, Components]):
    id = "black-death"
    name = "Black Death"
    seats = (2, 3, 4, 5, 6)
    min_age = 10
    minutes = (20, 45)
    bot_ratings: ClassVar = {"easy": 580, "steady": 1500, "strong": 1830}
    tempo = 3.6
    guide = GUIDE
    debrief = DEBRIEF
    rules_version = 2

    components_type = Components
    state_type = BlackDeathState
    action_type = Action
    event_type = BlackDeathEvent
    view_type = BlackDeathView

    def __init__(self, components: Mapping[str, Any] | None = None) -> None:
        super().__init__(components)
        self.boards: dict[BoardName, Board] = {year: Board(self.components, year) for year in YEARS}
        if scenario := self.components.scenario:
            self.boards["ports"] = Board(self.components, 1347, scenario)
        self.options = options_for(with_scenario=scenario is not None)

    def _public_view(self, state: BlackDeathState) -> BlackDeathView:
        return viewing.public_view(self._board(state), state)

    def _own_view(
        self, state: BlackDeathState, seat: int, public: BlackDeathView
    ) -> dict[str, Any]:
        return viewing.own_view(self._board(state), state, seat, public)

    def has_secrets(self, state: BlackDeathState, seat: int) -> bool:
        return bool(state.hands[seat])

    def standings(self, state: BlackDeathState) -> list[Standing]:
        return rank_seats([disease.body_count for disease in state.diseases])

    def bots(self) -> Mapping[str, Bot[BlackDeathView, Action]]:
        # A view leaves out the map, which lies on the table for all to see.
        return {
            "easy": easy,
            "steady": partial(steady, self.boards),
            "strong": partial(strong, self.boards),
        }

    def reason_for(
        self, view: BlackDeathView, offers: Sequence[Offer[Action]], action: Action
    ) -> Reason:
        return reason_for(self.boards[view.terms.variant.board], view, action)

    def tips(self, view: BlackDeathView, offers: Sequence[Offer[Action]]) -> list[str]:
        return tips(view, offers)

    def expected_scores(self, view: BlackDeathView) -> list[float]:
        return expected_counts(self.boards[view.terms.variant.board], view)

    def _redeal(self, state: BlackDeathState, seat: int) -> None:
        piles.redeal(state, seat)

    def _board(self, state: BlackDeathState) -> Board:
        return self.boards[state.terms.variant.board]

    def _deal(
        self, seats: int, first: int, options: Options, chance: Chance, journal: Journal
    ) -> BlackDeathState:
        terms = terms_of(options, seats)
        return rules.set_up(self.boards[terms.variant.board], terms, seats, first, chance, journal)

    def _awaited(self, state: BlackDeathState) -> list[int]:
        return legality.awaited(state)

    def _offers(self, state: BlackDeathState, seat: int) -> list[Offer[Action]]:
        return legality.offers(self._board(state), state, seat)

    def _explain(self, state: BlackDeathState, seat: int, action: Action) -> str | None:
        return refusals.explain(self._board(state), state, seat, action)

    def _resolve(self, state: BlackDeathState, seat: int, action: Action, journal: Journal) -> None:
        rules.resolve(self._board(state), state, seat, action, journal)
