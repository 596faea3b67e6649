"""How often players went bust, against the odds that they faced.

`turns`, `draws`, `busts` and `busts_on.CAUSE` count those things. `expected` adds up each draw's
chance of busting, in parts of `CERTAIN`. `draws_at.RISK`, `busts_at.RISK` and `expected_at.RISK`
say the same by risk: 0 for a safe draw, 10 for up to 10%, and so on to 100.
"""

from collections import Counter
from collections.abc import Sequence

from games.core.debrief import Counts, Debrief, Finding, Highlight, Quiz, own_choices
from games.ten.components import Components
from games.ten.events import AuctionWon, Busted, Drew, TenEvent, TookNumbers, TurnBegan
from games.ten.tableau import LIMIT, Sums, bust_chance
from games.ten.view import TenView

CERTAIN = 10_000
SHARES_OF_TURNS = (10, 25, 50)
BIG_HAUL = 4


def count(components: Components, events: Sequence[TenEvent], view: TenView) -> Counts:
    counts: Counts = Counter()
    deck, sums, risk = components.deck(len(view.seats)), Sums(0, 0), 0
    has_drawn = False
    for event in events:
        match event:
            case TurnBegan():
                sums, has_drawn = Sums(0, 0), False
            case Drew():
                odds = bust_chance(sums, deck)
                busting = odds.numbers + odds.currency
                risk = 10 * -(-10 * busting // odds.out_of)
                chance = round(CERTAIN * busting / odds.out_of)
                counts.update({"turns": int(not has_drawn), "draws": 1, "expected": chance})
                counts.update({f"draws_at.{risk}": 1, f"expected_at.{risk}": chance})
                deck.remove(event.card)
                sums, has_drawn = sums.after(event.card), True
            case Busted():
                counts.update(["busts", f"busts_on.{event.cause}", f"busts_at.{risk}"])
    return counts


def _how_often(counts: Counts) -> Quiz | None:
    busts, turns = counts["busts"], counts["turns"]
    if not turns:
        return None
    percent = 100 * busts // turns
    band = sum(percent >= share for share in SHARES_OF_TURNS)
    values = {"busts": busts, "turns": turns, "percent": percent}
    return Quiz(own_choices("how_often", 4), (band,), values)


def _against_odds(counts: Counts) -> Quiz | None:
    if not counts["expected"]:
        return None
    busts, expected = counts["busts"], round(counts["expected"] / CERTAIN)
    right = 0 if busts < expected else 1 if busts == expected else 2
    return Quiz(own_choices("against_odds", 3), (right,), {"busts": busts, "expected": expected})


def _odds(components: Components, counts: Counts) -> Finding | None:
    risky = counts["draws"] - counts["draws_at.0"]
    if not risky:
        return None
    expected = round(counts["expected"] / CERTAIN)
    # Busts are the rarer outcome, so it is they that must be many.
    return Finding(expected, {"draws": risky, "busts": counts["busts"], "expected": expected})


def _risks(components: Components, counts: Counts) -> Finding | None:
    draws, safe = counts["draws"], counts["draws_at.0"]
    bold = sum(counts[f"draws_at.{risk}"] for risk in range(60, 101, 10))
    return Finding(draws, {"draws": draws, "safe": safe, "bold": bold}) if draws else None


def _highlight(components: Components, event: TenEvent) -> Highlight | None:
    match event:
        case Drew() if event.total == LIMIT:
            return Highlight("exactly_ten", 2, event.seat)
        case TookNumbers() if len(event.cards) >= BIG_HAUL:
            return Highlight("haul", 3, event.seat, {"count": len(event.cards)})
        case AuctionWon():
            return Highlight("auction", 1, event.seat, {"price": event.price})
        case Busted():
            return Highlight("bust", 1, event.seat)
    return None


DEBRIEF = Debrief(
    count,
    {
        "which_busts": Quiz(own_choices("which_busts", 4), (3,)),
        "chance": Quiz(own_choices("chance", 4), (2,)),
        "how_often": _how_often,
        "against_odds": _against_odds,
        "bad_luck": Quiz(own_choices("bad_luck", 3), (1,)),
    },
    {"odds": _odds, "risks": _risks},
    _highlight,
    opening=lambda counts: counts["draws"] - counts["draws_at.0"],
)
