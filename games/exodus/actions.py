"""What a player can do."""

from typing import Literal

from games.core import Pass, record
from games.exodus.cards import Card


@record
class Draw:
    turn: int
    type: Literal["draw"] = "draw"


@record
class TakeDiscard:
    card: Card
    turn: int
    type: Literal["take_discard"] = "take_discard"


@record
class PlayMiles:
    card: Card
    type: Literal["play_miles"] = "play_miles"


@record
class PlayHelp:
    card: Card
    type: Literal["play_help"] = "play_help"


@record
class PlayTrial:
    card: Card
    side: int
    type: Literal["play_trial"] = "play_trial"


@record
class Discard:
    card: Card
    type: Literal["discard"] = "discard"


@record
class GiveUp:
    """The discard that a Right forces. A Discard that a Right overtook is not taken for one."""

    card: Card
    type: Literal["give_up"] = "give_up"


@record
class CallRight:
    """It names no window: of two calls sent at once, the second joins the first one's."""

    card: Card
    type: Literal["call_right"] = "call_right"


@record
class Extend:
    type: Literal["extend"] = "extend"


Action = (
    Draw
    | TakeDiscard
    | PlayMiles
    | PlayHelp
    | PlayTrial
    | Discard
    | GiveUp
    | CallRight
    | Extend
    | Pass
)
