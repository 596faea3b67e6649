from collections import Counter
from itertools import chain

from games.ten import Ten
from tests.games.probes import Probe


def census(state):
    """Cards only: the supply of tokens never runs out."""
    cards = Counter(chain(state.deck, state.tableau, state.market, state.discards, state.spent))
    for player in state.players:
        cards.update(player.cards)
    if state.auction:
        cards[state.auction.card] += 1
    return cards


def scramble(state, seat, rng):
    rng.shuffle(state.deck)


PROBE = Probe(Ten(), census, scramble, public_reveals=frozenset({"drew"}))
