"""What a player can do. `day`, `origin` and `tokens` are the facts that an action relies on."""

from typing import Literal

from games.core import Pass, record
from games.ten_days.cards import Card


@record
class Place:
    tile: int
    type: Literal["place"] = "place"


@record
class Move:
    """The whole Move step, a Road's second step included. To stay, move to `origin`."""

    day: int
    origin: int
    to: int
    type: Literal["move"] = "move"


@record
class Search:
    day: int
    origin: int
    tokens: int
    type: Literal["search"] = "search"


@record
class EndTurn:
    day: int
    type: Literal["end_turn"] = "end_turn"


@record
class Play:
    """Any card, for its effect. A field that the card has no use for is null or empty."""

    card: Card
    origin: int | None = None
    """Where the effect starts: the target's tile, the blown token's, or else the player's."""
    tokens: int | None = None
    """How many lie on `origin`, so that a play that a Search overtook is refused."""
    target: int | None = None
    """The seat that it is played on."""
    tiles: tuple[int, ...] = ()
    """The tiles that the player picks."""
    type: Literal["play"] = "play"


@record
class DiscardToMove:
    card: Card
    origin: int
    tiles: tuple[int, ...] = ()
    """The one tile to move to, picked as for a card's effect."""
    type: Literal["discard_to_move"] = "discard_to_move"


Action = Place | Move | Search | EndTurn | Play | DiscardToMove | Pass
