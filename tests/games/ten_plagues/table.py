"""Positions that read like the rulebook."""

from games.ten_plagues import TenPlagues
from games.ten_plagues.actions import Complete, Discard, DiscardToComplete, Draw, GiveUp
from games.ten_plagues.cards import CARDS, EXODUS, Plague, in_order, plague_of
from games.ten_plagues.state import Step

GAME = TenPlagues()
FOUR_ALIKE = "four_of_one_plague"
PYRAMID = (FOUR_ALIKE, "run_of_nine", "five_of_one_number", "eight_odd", "two_of_each_animal")


def cards(text):
    """`"frogs 1 2, hail 9"` is Frogs 1, Frogs 2 and Hail 9."""
    groups = [group.split() for group in text.split(",") if group.strip()]
    return tuple(f"{plague}_{number}" for plague, *numbers in groups for number in numbers)


class Table:
    def __init__(self, state):
        self.state = state
        self.told = []

    def play(self, seat, action):
        self.told += GAME.apply(self.state, seat, action).told

    def draw(self):
        self.play(self.state.turn, Draw())

    def idle_turn(self):
        """Draw, and discard the same card."""
        self.draw()
        if self.state.drawn:
            self.play(self.state.turn, Discard(self.state.drawn))

    def complete(self, laid, name=FOUR_ALIKE):
        """A whole turn: draw, discard the same card, and lay cards for a Pyramid card."""
        self.draw()
        self.play(self.state.turn, DiscardToComplete(self.state.drawn))
        self.play(self.state.turn, Complete(name, cards(laid)))

    def strike(self, plague, then=None):
        """The current player completes a card, refills to the hand they had, and reveals this.

        With `then`, the deck is by that time just those cards, and the rest are in the Tomb.
        """
        state, hand = self.state, self.state.hand(self.state.turn)
        bottom = [card for card in state.deck if card not in cards(then or "")][:31]
        laid = max(([c for c in bottom if plague_of(c) is p] for p in Plague), key=len)[:4]
        state.deck = [card for card in state.deck if card not in laid]
        if then is not None:
            state.tomb += [card for card in state.deck if card not in cards(then)]
            state.deck = list(reversed(cards(then)))
        state.deck += hand[-4:]
        hand[-4:] = laid
        state.event_deck.remove(plague)
        state.event_deck.append(plague)
        state.step = Step.COMPLETE
        self.play(state.turn, Complete(FOUR_ALIKE, tuple(laid)))
        self.told = self.told[self.kinds().index("plague_struck") :]
        return self

    def give_up(self, seat, text=""):
        self.play(seat, self.giving_up(text))

    def giving_up(self, text):
        return GiveUp(self.state.current_plague, cards(text))

    def answer_anyhow(self):
        while self.state.event:
            seat = self.waiting()[0]
            offer = self.offers(seat)[0]
            pick = offer.pick
            self.play(seat, offer.filled(pick.items[: pick.count]) if pick else offer.action)

    def why_not(self, seat, action):
        return GAME.why_not(self.state, seat, action)

    def offers(self, seat):
        return GAME.offers(self.state, seat)

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    def place(self, name, seat=0):
        return self.view(seat).pyramid[self.state.pyramid.index(name)]

    def known(self, holder, to=None):
        return self.view(to).seats[holder].known

    def holds(self, seat, text):
        return set(cards(text)) <= set(self.state.hand(seat))

    def hand_sizes(self):
        return [len(player.hand) for player in self.state.players]

    def waiting(self):
        return GAME.waiting(self.state)

    def kinds(self):
        return [told.event.kind for told in self.told]

    def events(self, kind, seen_by=None):
        """The events of a kind that reached a seat, or else a spectator."""
        return [t.event for t in self.told if t.event.kind == kind and t.reaches(seen_by)]

    def ranks(self):
        return {standing.seat: standing.rank for standing in GAME.standings(self.state)}


def plagues_table(
    seats=2,
    hands=None,
    deck="",
    discards="darkness 10",
    pyramid=PYRAMID,
    next_goals=(),
    struck=(),
    turn=0,
    exodus_after=None,
):
    """`deck` and `next_goals` list the top of their piles, first card first.

    Cards that are not named fill up the hands, then the deck. `exodus_after` begins the Exodus,
    with its card under so many others.
    """
    state, _ = GAME.setup(seats, "0" * 32, first=0)
    state.turn = turn
    state.plagues = list(Plague) if exodus_after is not None else list(struck)
    state.event_deck = [plague for plague in reversed(Plague) if plague not in state.plagues]
    state.hand_limit = 9 if Plague.FIRSTBORN in state.plagues else 10

    held = [cards((hands or {}).get(seat, "")) for seat in range(seats)]
    named = [*cards(deck), *cards(discards), *(card for hand in held for card in hand)]
    assert len(set(named)) == len(named), "a card is named twice"
    rest = [card for card in CARDS if card not in named]
    for player, hand in zip(state.players, held, strict=True):
        player.hand = in_order([*hand, *(rest.pop() for _ in range(state.hand_limit - len(hand)))])
    state.deck, state.discards = [*rest, *reversed(cards(deck))], list(cards(discards))
    if exodus_after is not None:
        state.exodus = True
        state.deck.insert(len(state.deck) - exodus_after, EXODUS)

    unused = [name for name in GAME.components.pyramid if name not in (*pyramid, *next_goals)]
    state.pyramid, state.pyramid_deck = list(pyramid), [*unused, *reversed(next_goals)]
    return Table(state)
