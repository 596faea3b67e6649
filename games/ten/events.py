"""What happens in a game of TEN. All of it is public. A `score` is the seat's new one."""

from typing import ClassVar, Literal

from games.core import Event, record
from games.ten.cards import Card
from games.ten.tableau import Bust


@record
class Dealt(Event):
    deck: int
    tokens: int
    kind: Literal["dealt"] = "dealt"


@record
class TurnBegan(Event):
    begins_turn = True
    seat: int
    kind: Literal["turn_began"] = "turn_began"


@record
class Drew(Event):
    """The sums are the tableau's with this card, and `deck` is how many cards are left."""

    reveals: ClassVar[bool] = True
    seat: int
    card: Card
    total: int
    currency: int
    deck: int
    kind: Literal["drew"] = "drew"


@record
class Busted(Event):
    """The seat gains one bust token, and now has `bust_tokens`."""

    seat: int
    cause: Bust
    bust_tokens: int
    kind: Literal["busted"] = "busted"


@record
class TookNumbers(Event):
    seat: int
    cards: tuple[Card, ...]
    score: int
    kind: Literal["took_numbers"] = "took_numbers"


@record
class TookCurrency(Event):
    seat: int
    currency: int
    kind: Literal["took_currency"] = "took_currency"


@record
class TokensGained(Event):
    """`excess` is what the limit of ten kept from the seat, which now has `tokens`."""

    seat: int
    gained: int
    excess: int
    tokens: int
    kind: Literal["tokens_gained"] = "tokens_gained"


@record
class SentToMarket(Event):
    cards: tuple[Card, ...]
    kind: Literal["sent_to_market"] = "sent_to_market"


@record
class CurrencyDiscarded(Event):
    cards: tuple[Card, ...]
    kind: Literal["currency_discarded"] = "currency_discarded"


@record
class AuctionOpened(Event):
    auction: int
    card: Card
    order: tuple[int, ...]
    kind: Literal["auction_opened"] = "auction_opened"


@record
class BidMade(Event):
    seat: int
    amount: int
    kind: Literal["bid_made"] = "bid_made"


@record
class BidPassed(Event):
    """It is `forced` when the seat could not have paid a higher bid."""

    seat: int
    forced: bool
    kind: Literal["bid_passed"] = "bid_passed"


@record
class AuctionWon(Event):
    """The card stays on the table until it has been paid for."""

    seat: int
    card: Card
    price: int
    kind: Literal["auction_won"] = "auction_won"


@record
class WildDiscarded(Event):
    """Nobody bid for it."""

    card: Card
    kind: Literal["wild_discarded"] = "wild_discarded"


@record
class Paid(Event):
    seat: int
    price: int
    tokens: int
    bust_tokens: int
    cards: tuple[Card, ...]
    kind: Literal["paid"] = "paid"


@record
class TookWild(Event):
    seat: int
    card: Card
    score: int
    kind: Literal["took_wild"] = "took_wild"


@record
class Bought(Event):
    seat: int
    card: Card
    score: int
    kind: Literal["bought"] = "bought"


@record
class BuySkipped(Event):
    """It is `forced` when there was nothing that the seat could buy."""

    seat: int
    forced: bool
    kind: Literal["buy_skipped"] = "buy_skipped"


@record
class LastRoundBegan(Event):
    order: tuple[int, ...]
    kind: Literal["last_round_began"] = "last_round_began"


@record
class LastBuyBegan(Event):
    seat: int
    kind: Literal["last_buy_began"] = "last_buy_began"


TenEvent = (
    Dealt
    | TurnBegan
    | Drew
    | Busted
    | TookNumbers
    | TookCurrency
    | TokensGained
    | SentToMarket
    | CurrencyDiscarded
    | AuctionOpened
    | BidMade
    | BidPassed
    | AuctionWon
    | WildDiscarded
    | Paid
    | TookWild
    | Bought
    | BuySkipped
    | LastRoundBegan
    | LastBuyBegan
)
