import hashlib
from collections import Counter

from games.core import Chance

SEED = "f" * 32


def test_a_draw_is_the_documented_hash():
    digest = hashlib.sha256(f"{SEED}:7".encode()).digest()
    assert Chance(SEED, counter=7).below(1000) == int.from_bytes(digest[:8], "big") % 1000


def test_every_order_of_a_shuffle_is_about_equally_likely():
    chance, orders = Chance(SEED), Counter()
    for _ in range(6000):
        cards = list("abc")
        chance.shuffle(cards)
        orders["".join(cards)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
