"""Ten Days 'Til Doom, behind the engine contract."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from games.core import (
    Bot,
    Chance,
    Game,
    Journal,
    Offer,
    Option,
    Options,
    Reason,
    Standing,
)
from games.ten_days import layouts, legality, ranking, reasons, rules
from games.ten_days.actions import Action
from games.ten_days.bots.easy import easy
from games.ten_days.bots.steady import steady
from games.ten_days.bots.strong import strong
from games.ten_days.components import Components
from games.ten_days.debrief import DEBRIEF
from games.ten_days.events import TenDaysEvent
from games.ten_days.guide import GUIDE, tips
from games.ten_days.state import TenDaysState
from games.ten_days.unseen import redeal
from games.ten_days.view import TenDaysView, own_view, public_view


class TenDays(Game[TenDaysState, Action, TenDaysView, Components]):
    id = "ten-days"
    name = "Ten Days 'Til Doom"
    seats = (2, 3, 4, 5, 6)
    min_age = 8
    minutes = (10, 20)
    bot_ratings: ClassVar = {"easy": 1010, "steady": 1500, "strong": 1690}
    tempo = 2
    steady_speed = 3000
    guide = GUIDE
    debrief = DEBRIEF
    rules_version = 2

    components_type = Components
    state_type = TenDaysState
    action_type = Action
    event_type = TenDaysEvent
    view_type = TenDaysView

    def __init__(self, components: Mapping[str, Any] | None = None) -> None:
        super().__init__(components)
        default, choices = self.components.default_board, self.components.board_choices()
        self.options = (
            Option("board", default, choices, custom=True),
            # The components say, so that older packs and saved games go on sharing their wins.
            Option("tie_break", self.components.default_tie_break, (True, False)),
        )

    def _public_view(self, state: TenDaysState) -> TenDaysView:
        return public_view(state)

    def _own_view(self, state: TenDaysState, seat: int, public: TenDaysView) -> dict[str, Any]:
        return own_view(state, seat, public)

    def has_secrets(self, state: TenDaysState, seat: int) -> bool:
        # A seat with no cards may still know one that was stolen from it.
        return any(state.hands)

    def standings(self, state: TenDaysState) -> list[Standing]:
        return ranking.standings(state)

    def bots(self) -> Mapping[str, Bot[TenDaysView, Action]]:
        return {"easy": easy, "steady": steady, "strong": partial(strong, self.components)}

    def reason_for(
        self, view: TenDaysView, offers: Sequence[Offer[Action]], action: Action
    ) -> Reason:
        return reasons.reason_for(view, action)

    def tips(self, view: TenDaysView, offers: Sequence[Offer[Action]]) -> list[str]:
        return tips(view, offers)

    def _redeal(self, state: TenDaysState, seat: int) -> None:
        redeal(state, seat)

    def _check_custom_option(self, option: str, value: str) -> str:
        return layouts.checked(value, self.components.mix())

    def _deal(
        self, seats: int, first: int, options: Options, chance: Chance, journal: Journal
    ) -> TenDaysState:
        components, board = self.components, str(options["board"])
        if board == layouts.RANDOM:
            layout = layouts.random_layout(components.mix(), chance)
        else:
            layout = components.layout(board) if board in components.boards else board
        state = rules.lay_out(
            layout, components.tokens, components.deck(), seats, first, chance, journal
        )
        state.tie_break = bool(options["tie_break"])
        return state

    def _awaited(self, state: TenDaysState) -> list[int]:
        return [state.turn]

    def _offers(self, state: TenDaysState, seat: int) -> list[Offer[Action]]:
        return legality.offers(state, seat)

    def _explain(self, state: TenDaysState, seat: int, action: Action) -> str | None:
        return legality.explain(state, seat, action)

    def _resolve(self, state: TenDaysState, seat: int, action: Action, journal: Journal) -> None:
        rules.resolve(state, seat, action, journal)
