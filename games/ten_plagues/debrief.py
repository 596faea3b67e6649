"""The Plagues in order, and what they cost.

`struck.PLAGUE` counts the games in which it struck, and `reached.N` those that saw an Nth Plague.
`lost.PLAGUE` counts the cards that it took from hands, `goals` the goals won, and `exodus` the
games in which the Exodus card was drawn.
"""

from collections import Counter
from collections.abc import Sequence

from games.core import debrief
from games.core.debrief import Counts, Debrief, Finding, Highlight, Phrase, Quiz, own_choices, under
from games.ten_plagues.cards import Plague
from games.ten_plagues.components import Components
from games.ten_plagues.events import (
    CardsLost,
    Completed,
    Entombed,
    ExodusBegan,
    ExodusDrawn,
    PlagueStruck,
    TenPlaguesEvent,
)
from games.ten_plagues.view import TenPlaguesView

MOST_OF_EACH_BAND = (3, 6, 9)


def count(
    components: Components, events: Sequence[TenPlaguesEvent], view: TenPlaguesView
) -> Counts:
    counts: Counts = Counter()
    for event in events:
        match event:
            case PlagueStruck():
                counts.update([f"struck.{event.plague}", f"reached.{event.ordinal}"])
            case CardsLost() | Entombed() if event.seat is not None:
                counts[f"lost.{event.plague}"] += len(event.cards)
            case Completed():
                counts["goals"] += 1
            case ExodusDrawn():
                counts["exodus"] += 1
    return counts


def _named(*plagues: str) -> tuple[Phrase, ...]:
    return tuple(Phrase(f"plague.{plague}") for plague in plagues)


def _furthest(counts: Counts) -> Quiz | None:
    most = max(map(int, under(counts, "reached")), default=0)
    if not most:
        return None
    band = sum(most > limit for limit in MOST_OF_EACH_BAND)
    return Quiz(own_choices("furthest", 4), (band,), {"count": most})


def _costliest(counts: Counts) -> Quiz | None:
    lost = Counter({plague: counts[f"lost.{plague}"] for plague in under(counts, "struck")})
    offered = debrief.leaders_and_others(lost)
    in_order = [plague for plague in Plague if plague in offered]
    return debrief.most_of(_named(*in_order), [lost[plague] for plague in in_order])


def _in_order(components: Components, counts: Counts) -> Finding | None:
    most = max(map(int, under(counts, "reached")), default=0)
    struck = under(counts, "struck").total()
    return Finding(struck, {"count": most, "struck": struck}) if most else None


def _cost(components: Components, counts: Counts) -> Finding | None:
    lost = under(counts, "lost")
    if not (most := debrief.commonest(lost)):
        return None
    values: debrief.Values = {"total": lost.total(), "count": lost[most[0]], "of": _named(*most)}
    return Finding(under(counts, "struck").total(), values)


def _highlight(components: Components, event: TenPlaguesEvent) -> Highlight | None:
    match event:
        case ExodusBegan():
            return Highlight("exodus", 3)
        case PlagueStruck():
            values: debrief.Values = {"plague": _named(event.plague), "number": event.ordinal}
            return Highlight("plague", 2, values=values)
        case Completed():
            return Highlight("goal", 2, event.seat, {"score": event.score})
    return None


DEBRIEF = Debrief(
    count,
    {
        "first": Quiz(_named(Plague.FROGS, Plague.BLOOD, Plague.HAIL, Plague.DARKNESS), (1,)),
        "after_hail": Quiz(
            _named(Plague.BOILS, Plague.DARKNESS, Plague.LICE, Plague.LOCUSTS), (3,)
        ),
        "furthest": _furthest,
        "costliest": _costliest,
        "passover": Quiz(own_choices("passover", 3), (0,)),
    },
    {"order": _in_order, "cost": _cost},
    _highlight,
    opening=lambda counts: under(counts, "lost").total(),
)
