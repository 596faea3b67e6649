"""What a Pyramid card can ask for: six kinds of goal, from which it is both drawn and worded."""

from typing import Literal

from games.core import BadData, record
from games.ten_plagues.cards import HAND_LIMIT, NUMBERS, Plague


@record
class Groups:
    """Groups of cards that share a Plague, or a number. No two groups share the same one."""

    alike: Literal["plague", "number"]
    sizes: tuple[int, ...]
    kind: Literal["groups"] = "groups"

    def __post_init__(self) -> None:
        if any(size < 1 for size in self.sizes):
            raise BadData("sizes: each must be at least 1")
        _check_size(self.size)

    @property
    def size(self) -> int:
        return sum(self.sizes)


@record
class OfEach:
    """`count` cards of each of these Plagues."""

    count: int
    plagues: tuple[Plague, ...]
    kind: Literal["of_each"] = "of_each"

    def __post_init__(self) -> None:
        _check_no_repeats("plagues", self.plagues)
        _check_size(self.size)

    @property
    def size(self) -> int:
        return self.count * len(self.plagues)


@record
class AnyOf:
    """Any `count` cards with one of these Plagues and one of these numbers. Empty allows all."""

    count: int
    plagues: tuple[Plague, ...] = ()
    numbers: tuple[int, ...] = ()
    kind: Literal["any_of"] = "any_of"

    def __post_init__(self) -> None:
        _check_no_repeats("plagues", self.plagues)
        _check_no_repeats("numbers", self.numbers)
        if not set(self.numbers) <= set(NUMBERS):
            raise BadData("numbers: each must be from 1 to 10")
        _check_size(self.size)
        if len(self.plagues or Plague) * len(self.numbers or NUMBERS) < self.count:
            raise BadData(f"count: the deck does not hold {self.count} such cards")

    @property
    def size(self) -> int:
        return self.count


@record
class Run:
    """`count` numbers in a row. 10 is not next to 1."""

    count: int
    one_plague: bool = False
    kind: Literal["run"] = "run"

    def __post_init__(self) -> None:
        _check_size(self.size)

    @property
    def size(self) -> int:
        return self.count


@record
class Total:
    """`count` cards whose numbers add up to at least, at most or (with both) between two totals."""

    count: int
    at_least: int | None = None
    at_most: int | None = None
    one_plague: bool = False
    kind: Literal["total"] = "total"

    def __post_init__(self) -> None:
        _check_size(self.size)
        if self.at_least is None and self.at_most is None:
            raise BadData("a total needs at_least, at_most or both")
        if not self.totals:
            raise BadData(f"no {self.count} cards make such a total")

    @property
    def size(self) -> int:
        return self.count

    @property
    def totals(self) -> range:
        """The totals that will do, and that cards can make."""
        least, most = self.count * NUMBERS[0], self.count * NUMBERS[-1]
        if self.one_plague:
            least, most = sum(NUMBERS[: self.count]), sum(NUMBERS[-self.count :])
        if self.at_least is not None:
            least = max(least, self.at_least)
        if self.at_most is not None:
            most = min(most, self.at_most)
        return range(least, most + 1)


@record
class OfCurrentPlague:
    """`count` cards of the Plague whose Event was revealed last."""

    count: int
    kind: Literal["of_current_plague"] = "of_current_plague"

    def __post_init__(self) -> None:
        _check_size(self.size)

    @property
    def size(self) -> int:
        return self.count


FixedGoal = Groups | OfEach | AnyOf | Run | Total
Goal = FixedGoal | OfCurrentPlague


def as_it_stands(goal: Goal, current: Plague | None) -> FixedGoal | None:
    """The goal with the current Plague filled in. None if it needs one and there is none yet."""
    if not isinstance(goal, OfCurrentPlague):
        return goal
    return OfEach(goal.count, (current,)) if current else None


def _check_size(size: int) -> None:
    if not 1 <= size <= HAND_LIMIT:
        raise BadData(f"must ask for 1 to {HAND_LIMIT} cards, not {size}")


def _check_no_repeats(name: str, items: tuple[object, ...]) -> None:
    if len(set(items)) < len(items):
        raise BadData(f"{name}: must not list one twice")
