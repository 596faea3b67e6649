"""An Event that is waiting for choices. All of each record is public.

`to_choose` lists the seats that have yet to choose, in turn order. Blood, Locusts and Darkness ask
nobody anything, so they never pause.
"""

from typing import Literal

from games.core import record
from games.ten_plagues.cards import Card, Plague


@record
class Frogs:
    to_choose: tuple[int, ...]
    display: tuple[Card, ...]
    kind: Literal["frogs"] = "frogs"


@record
class Lice:
    to_choose: tuple[int, ...]
    kind: Literal["lice"] = "lice"


@record
class Guess:
    """A Plague or a number that a seat named, and what came of it."""

    seat: int
    plague: Plague | None
    number: int | None
    flipped: tuple[Card, ...]
    kept: Card | None


@record
class WildBeasts:
    to_choose: tuple[int, ...]
    guesses: tuple[Guess, ...] = ()
    giving_up: bool = False
    """The last guess was matched, and its maker has yet to give up a card."""
    kind: Literal["wild_beasts"] = "wild_beasts"


@record
class Pestilence:
    to_choose: tuple[int, ...]
    kind: Literal["pestilence"] = "pestilence"


@record
class ShownBoils:
    seat: int
    cards: tuple[Card, ...]
    total: int
    safe: bool


@record
class Boils:
    to_choose: tuple[int, ...]
    shown: tuple[ShownBoils, ...]
    kind: Literal["boils"] = "boils"


@record
class Hail:
    to_choose: tuple[int, ...]
    removed: tuple[str, ...] = ()
    kind: Literal["hail"] = "hail"


@record
class Firstborn:
    to_choose: tuple[int, ...]
    kind: Literal["firstborn"] = "firstborn"


InTurn = Frogs | WildBeasts | Hail
AllAtOnce = Lice | Pestilence | Boils | Firstborn
Pause = InTurn | AllAtOnce


def awaited(pause: Pause) -> tuple[int, ...]:
    return pause.to_choose[:1] if isinstance(pause, InTurn) else pause.to_choose
