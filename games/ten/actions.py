"""What a player can do.

`deck` is the number of cards left, which pins down the tableau that the player was looking at.
A payment is some `bust_tokens`, and `ones`: things worth 1, each a card's name or "token".
"""

from typing import Literal

from games.core import record
from games.ten.cards import Card


@record
class Draw:
    deck: int
    type: Literal["draw"] = "draw"


@record
class TakeNumbers:
    deck: int
    type: Literal["take_numbers"] = "take_numbers"


@record
class TakeCurrency:
    deck: int
    type: Literal["take_currency"] = "take_currency"


@record
class Bid:
    auction: int
    amount: int
    beats: int
    """The highest bid so far; 0 if there is none."""
    type: Literal["bid"] = "bid"


@record
class PassBid:
    """It names no bid, so that one sent ahead stands whatever is bid meanwhile."""

    auction: int
    type: Literal["pass_bid"] = "pass_bid"


@record
class PayBid:
    auction: int
    bust_tokens: int
    ones: tuple[str, ...]
    type: Literal["pay_bid"] = "pay_bid"


@record
class Buy:
    turn: int
    card: Card
    bust_tokens: int
    ones: tuple[str, ...]
    type: Literal["buy"] = "buy"


@record
class SkipBuy:
    turn: int
    type: Literal["skip_buy"] = "skip_buy"


Action = Draw | TakeNumbers | TakeCurrency | Bid | PassBid | PayBid | Buy | SkipBuy
