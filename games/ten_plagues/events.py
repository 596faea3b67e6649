"""What happens in a game of Ten Plagues. The rulebook's ten Events are in `plagues`."""

from typing import ClassVar, Literal

from games.core import Event, record
from games.ten_plagues.cards import Card, Plague
from games.ten_plagues.components import PyramidCard
from games.ten_plagues.pauses import ShownBoils


@record
class Dealt(Event):
    cards: int
    kind: Literal["dealt"] = "dealt"


@record
class TurnBegan(Event):
    begins_turn = True
    seat: int
    kind: Literal["turn_began"] = "turn_began"


@record
class Drew(Event):
    """Cards from the deck: the turn's draw, or a `refill` to the hand limit."""

    seat: int
    count: int
    refill: bool
    kind: Literal["drew"] = "drew"


@record
class Received(Event):
    """The faces of drawn cards, for their owner alone."""

    reveals: ClassVar[bool] = True
    seat: int
    cards: tuple[Card, ...]
    kind: Literal["received"] = "received"


@record
class TookDiscard(Event):
    seat: int
    card: Card
    kind: Literal["took_discard"] = "took_discard"


@record
class Discarded(Event):
    seat: int
    card: Card
    to_complete: bool
    kind: Literal["discarded"] = "discarded"


@record
class Completed(Event):
    """The laid `cards` go to the Tomb. `score` is the seat's new total."""

    seat: int
    place: int
    pyramid_card: PyramidCard
    cards: tuple[Card, ...]
    score: int
    kind: Literal["completed"] = "completed"


@record
class PyramidCardDealt(Event):
    reveals: ClassVar[bool] = True
    place: int
    pyramid_card: PyramidCard
    kind: Literal["pyramid_card_dealt"] = "pyramid_card_dealt"


@record
class PyramidCardRetired(Event):
    """It asks for more cards than a hand may now hold, and leaves the game."""

    place: int
    pyramid_card: PyramidCard
    kind: Literal["pyramid_card_retired"] = "pyramid_card_retired"


@record
class PyramidCleared(Event):
    """House rule: after so many rounds without a completion, the face-up cards go back."""

    rounds: int
    kind: Literal["pyramid_cleared"] = "pyramid_cleared"


@record
class Reshuffled(Event):
    """A new deck of `cards`, by the order of a Plague or (None) because the deck ran out."""

    cards: int
    plague: Plague | None
    kind: Literal["reshuffled"] = "reshuffled"


@record
class DiscardsStarted(Event):
    reveals: ClassVar[bool] = True
    card: Card
    kind: Literal["discards_started"] = "discards_started"


@record
class PlagueStruck(Event):
    """The `ordinal`th Event, counting from 1, is revealed."""

    reveals: ClassVar[bool] = True
    seat: int
    plague: Plague
    ordinal: int
    kind: Literal["plague_struck"] = "plague_struck"


@record
class Chose(Event):
    """A seat has made its secret choice."""

    seat: int
    plague: Plague
    kind: Literal["chose"] = "chose"


@record
class HandShown(Event):
    """Proof that a hand lacks what the Plague asks for."""

    reveals: ClassVar[bool] = True
    seat: int
    cards: tuple[Card, ...]
    plague: Plague
    kind: Literal["hand_shown"] = "hand_shown"


@record
class CardsLost(Event):
    """A Plague sends hidden cards from a hand to the Tomb."""

    reveals: ClassVar[bool] = True
    seat: int
    cards: tuple[Card, ...]
    plague: Plague
    kind: Literal["cards_lost"] = "cards_lost"


@record
class Entombed(Event):
    """Cards that the acting seat has seen go to the Tomb, from a hand or (None) the table."""

    seat: int | None
    cards: tuple[Card, ...]
    plague: Plague
    kind: Literal["entombed"] = "entombed"


@record
class DrawShown(Event):
    """Blood: the card just drawn is shown to all."""

    reveals: ClassVar[bool] = True
    seat: int
    card: Card
    kind: Literal["draw_shown"] = "draw_shown"


@record
class Displayed(Event):
    """Frogs: cards from the deck are laid out."""

    reveals: ClassVar[bool] = True
    seat: int
    cards: tuple[Card, ...]
    kind: Literal["displayed"] = "displayed"


@record
class Swapped(Event):
    """Frogs: the card given takes the other's place in the display."""

    seat: int
    gave: Card
    took: Card
    kind: Literal["swapped"] = "swapped"


@record
class CardPassed(Event):
    """Lice: a card changes hands face down."""

    giver: int
    receiver: int
    kind: Literal["card_passed"] = "card_passed"


@record
class GiftSeen(Event):
    """Lice: the face of a passed card, for its giver and its receiver alone."""

    reveals: ClassVar[bool] = True
    giver: int
    receiver: int
    card: Card
    kind: Literal["gift_seen"] = "gift_seen"


@record
class Guessed(Event):
    """Wild Beasts: a seat names a Plague or a number."""

    seat: int
    plague: Plague | None
    number: int | None
    kind: Literal["guessed"] = "guessed"


@record
class Flipped(Event):
    """Wild Beasts: the top of the deck is turned up, and goes to the hand if `kept`."""

    reveals: ClassVar[bool] = True
    seat: int
    card: Card
    kept: bool
    kind: Literal["flipped"] = "flipped"


@record
class BoilsCompared(Event):
    """Boils: every seat's Boils cards, in turn order."""

    reveals: ClassVar[bool] = True
    shown: tuple[ShownBoils, ...]
    kind: Literal["boils_compared"] = "boils_compared"


@record
class PyramidCardRemoved(Event):
    """Hail: it returns to the Pyramid deck once everyone has removed one."""

    seat: int
    place: int
    pyramid_card: PyramidCard
    kind: Literal["pyramid_card_removed"] = "pyramid_card_removed"


@record
class LocustsLanded(Event):
    """Locusts: the top of the deck is turned up, and names the Plague that everyone loses."""

    reveals: ClassVar[bool] = True
    seat: int
    card: Card
    plague: Plague
    kind: Literal["locusts_landed"] = "locusts_landed"


@record
class HandLimitLowered(Event):
    limit: int
    kind: Literal["hand_limit_lowered"] = "hand_limit_lowered"


@record
class ExodusBegan(Event):
    """The discards and the Tomb, `removed` cards in all, leave; the Exodus card joins the deck."""

    removed: int
    deck: int
    kind: Literal["exodus_began"] = "exodus_began"


@record
class ExodusDrawn(Event):
    reveals: ClassVar[bool] = True
    seat: int
    kind: Literal["exodus_drawn"] = "exodus_drawn"


TenPlaguesEvent = (
    Dealt
    | TurnBegan
    | Drew
    | Received
    | TookDiscard
    | Discarded
    | Completed
    | PyramidCardDealt
    | PyramidCardRetired
    | PyramidCleared
    | Reshuffled
    | DiscardsStarted
    | PlagueStruck
    | Chose
    | HandShown
    | CardsLost
    | Entombed
    | DrawShown
    | Displayed
    | Swapped
    | CardPassed
    | GiftSeen
    | Guessed
    | Flipped
    | BoilsCompared
    | PyramidCardRemoved
    | LocustsLanded
    | HandLimitLowered
    | ExodusBegan
    | ExodusDrawn
)
