"""How the supplies ran out.

`searches.DAY` and `finds.DAY` count Searches and the tokens that they found, where the first day
played is 1. `found_in.TERRAIN` counts those tokens by tile, `played.CARD` the cards played, and
`tokens_left` what is still on the board.
"""

from collections import Counter
from collections.abc import Sequence

from games.core.debrief import (
    Counts,
    Debrief,
    Finding,
    Highlight,
    Phrase,
    Quiz,
    most_of,
    own_choices,
    under,
)
from games.ten_days.board import Terrain
from games.ten_days.components import Components
from games.ten_days.events import DayBegan, Played, Searched, Stole, TenDaysEvent
from games.ten_days.view import TenDaysView


def count(components: Components, events: Sequence[TenDaysEvent], view: TenDaysView) -> Counts:
    counts: Counts = Counter(tokens_left=sum(tile.tokens for tile in view.tiles))
    day = 0
    for event in events:
        match event:
            case DayBegan():
                day += 1
            case Searched():
                counts[f"searches.{max(day, 1)}"] += 1
                if event.found:
                    terrain = view.tiles[event.tile].terrain
                    counts.update([f"finds.{max(day, 1)}", f"found_in.{terrain}"])
            case Played():
                counts[f"played.{event.card}"] += 1
    return counts


def _found_where(counts: Counts) -> Quiz | None:
    terrains = Terrain.ROAD, Terrain.RUINS, Terrain.WASTELAND
    choices = [Phrase(f"terrain.{terrain}") for terrain in terrains]
    return most_of(choices, [counts[f"found_in.{terrain}"] for terrain in terrains])


def _running_out(counts: Counts) -> Quiz | None:
    days = sorted(map(int, under(counts, "searches")))
    if len(days) < 2:
        return None

    def percent_found(some: list[int]) -> int:
        finds, searches = (
            sum(counts[f"{of}.{day}"] for day in some) for of in ("finds", "searches")
        )
        return round(100 * finds / searches)

    half = len(days) // 2
    early, late = percent_found(days[:half]), percent_found(days[half:])
    right = 0 if late > early else 1 if late == early else 2
    return Quiz(own_choices("running_out", 3), (right,), {"early": early, "late": late})


def _days(components: Components, counts: Counts) -> Finding | None:
    quiz = _running_out(counts)
    return Finding(under(counts, "searches").total(), quiz.values) if quiz else None


def _supplies(components: Components, counts: Counts) -> Finding | None:
    found = under(counts, "found_in").total()
    return Finding(found, {"found": found, "left": counts["tokens_left"]}) if found else None


def _highlight(components: Components, event: TenDaysEvent) -> Highlight | None:
    match event:
        case DayBegan(day=1):
            return Highlight("last_day", 3)
        case Stole():
            return Highlight("stole", 2, event.seat)
        case Played():
            return Highlight("played", 2, event.seat, {"card": [Phrase(f"card.{event.card}")]})
        case Searched(found=True):
            return Highlight("found", 1, event.seat)
    return None


DEBRIEF = Debrief(
    count,
    {
        "worth_it": Quiz(own_choices("worth_it", 4), (2,)),
        "sharing": Quiz(own_choices("sharing", 4), (1,)),
        "found_where": _found_where,
        "running_out": _running_out,
        "real_life": Quiz(own_choices("real_life", 3), (0,)),
    },
    {"days": _days, "supplies": _supplies},
    _highlight,
    opening=lambda counts: under(counts, "found_in").total(),
)
