"""What a game needs in order to teach itself: advice with a reason, and a guided first game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.core.options import OptionValue
from games.core.records import record

ActionT = TypeVar("ActionT", covariant=True)


@record
class Reason:
    """A true fact in a move's favour. The game's coach words it, under `reason.<kind>`."""

    kind: str
    values: dict[str, int | str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Advice(Generic[ActionT]):
    action: ActionT
    reason: Reason


@record
class Guide:
    """A first game of about three minutes. The learner has seat 0, against an `easy` bot."""

    seed: str
    """Chosen for a deal in which the main rules come up early."""
    rounds: int
    """The game is stopped and scored after this many, unless it has ended."""
    tips: tuple[str, ...]
    """Every name that `Game.tips` can give. The coach words each under `tip.<name>`."""
    options: dict[str, OptionValue] = field(default_factory=dict)
    first: int = 0
    core: dict[str, int] = field(default_factory=dict)
    """The tips that nobody can play without, each with the rounds after which it is due even if
    its moment has not come. So its words must be true at any moment. The coach sums each up under
    `recap.<name>`, for a learner whose game ends before they have seen it."""

    def due(self, matters: Mapping[str, bool], rounds: int | None = None) -> list[str]:
        """The tips that matter now, in this guide's order. Each must be in `matters`.

        Give `rounds` while the learner has to move, and the core tips that are due follow them.
        """
        now = [tip for tip in self.tips if matters[tip]]
        if rounds is None:
            return now
        return now + [tip for tip, after in self.core.items() if after <= rounds and tip not in now]
