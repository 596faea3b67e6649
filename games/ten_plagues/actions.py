"""What a player can do."""

from typing import Literal

from games.core import record
from games.ten_plagues.cards import Card, Plague


@record
class Draw:
    type: Literal["draw"] = "draw"


@record
class TakeDiscard:
    card: Card
    type: Literal["take_discard"] = "take_discard"


@record
class Discard:
    """It ends the turn, so nobody learns whether a Pyramid card could have been completed."""

    card: Card
    type: Literal["discard"] = "discard"


@record
class DiscardToComplete:
    """It commits the player to a Complete."""

    card: Card
    type: Literal["discard_to_complete"] = "discard_to_complete"


@record
class Complete:
    """Always offered as a pick, so the cards may come in any order."""

    pyramid_card: str
    cards: tuple[Card, ...] = ()
    type: Literal["complete"] = "complete"


@record
class Swap:
    """For Frogs."""

    give: Card
    take: Card
    type: Literal["swap"] = "swap"


@record
class PassCards:
    """For Lice. The first card goes left, to the next seat in turn, and the second goes right."""

    cards: tuple[Card, ...] = ()
    type: Literal["pass_cards"] = "pass_cards"


@record
class NamePlague:
    """For Wild Beasts."""

    plague: Plague
    type: Literal["name_plague"] = "name_plague"


@record
class NameNumber:
    """For Wild Beasts."""

    number: int
    type: Literal["name_number"] = "name_number"


@record
class GiveUp:
    """Cards for the Tomb, if any, in answer to Wild Beasts, Pestilence, Boils or Firstborn."""

    plague: Plague
    cards: tuple[Card, ...] = ()
    type: Literal["give_up"] = "give_up"


@record
class RemovePyramidCard:
    """For Hail."""

    pyramid_card: str
    type: Literal["remove_pyramid_card"] = "remove_pyramid_card"


TurnAction = Draw | TakeDiscard | Discard | DiscardToComplete | Complete
EventAction = Swap | PassCards | NamePlague | NameNumber | GiveUp | RemovePyramidCard
Action = TurnAction | EventAction
