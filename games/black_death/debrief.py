"""How Virulence and Mortality fared, and where the plague went.

`diseases.MIX` counts diseases by the ratings that they began with, such as `4-2` for Virulence 4
and Mortality 2. `tries.MIX`, `infections.MIX` and `deaths.MIX` count what those did. The
scenario's great cities add to `deaths.MIX`, as they do to a Body Count.

A PLACE is a region's name. `infected.PLACE` and `deaths_in.PLACE` count units. `reached.PLACE`
counts the games in which the plague came there, and `reached_in_turn.PLACE` adds up when.
In the scenario, `reached_on.PLACE` adds up the dates, as thirds of a year since the year 0.
"""

from collections import Counter
from collections.abc import Sequence

from games.black_death.components import Components
from games.black_death.events import (
    BlackDeathEvent,
    Cured,
    InfectionRolled,
    Killed,
    Moved,
    Placed,
    Rated,
    Ruined,
    TurnBegan,
)
from games.black_death.scenario import PARTS, date_of_turn
from games.black_death.view import BlackDeathView
from games.core import debrief
from games.core.debrief import Counts, Debrief, Finding, Highlight, Phrase, Quiz, own_choices, under

MANY_DEATHS = 3
MOST_NAMES = 3


def _places(components: Components) -> list[str]:
    """By square."""
    return [region.name for region in components.regions for _ in region.squares]


def count(
    components: Components, events: Sequence[BlackDeathEvent], view: BlackDeathView
) -> Counts:
    places = _places(components)
    counts: Counts = Counter()
    mixes: dict[int, str] = {}
    reached: dict[str, int] = {}
    turn = 1
    for event in events:
        infected: Sequence[int] = ()
        match event:
            case TurnBegan():
                turn = event.number
            case Rated():
                mixes[event.seat] = f"{event.virulence}-{event.mortality}"
                counts[f"diseases.{mixes[event.seat]}"] += 1
            case Placed():
                infected = event.squares
            case InfectionRolled():
                infected = [event.square] if event.success else ()
                counts[f"tries.{mixes[event.seat]}"] += 1
                counts[f"infections.{mixes[event.seat]}"] += event.success
            case Moved() if event.to is not None:
                reached.setdefault(places[event.to], turn)
            case Killed() if event.city is not None and components.scenario:
                city = components.regions[event.city].id
                counts[f"deaths.{mixes[event.seat]}"] += components.scenario.cities[city]
            case Killed():
                counts[f"deaths.{mixes[event.seat]}"] += len(event.squares)
                counts.update(f"deaths_in.{places[square]}" for square in event.squares)
        for square in infected:
            counts[f"infected.{places[square]}"] += 1
            reached.setdefault(places[square], turn)
    for place, first_turn in reached.items():
        counts.update({f"reached.{place}": 1, f"reached_in_turn.{place}": first_turn})
        if view.terms.variant.scenario:
            date = date_of_turn(first_turn)
            counts[f"reached_on.{place}"] = len(PARTS) * date.year + PARTS.index(date.part or "mid")
    return counts


def _leaning(mix: str) -> int:
    """0 for more Virulence, 1 for an even mix and 2 for more Mortality."""
    virulence, mortality = map(int, mix.split("-"))
    return 0 if virulence > mortality else 1 if virulence == mortality else 2


def _best_mix(counts: Counts) -> Quiz | None:
    diseases, deaths = Counter[int](), Counter[int]()
    for mix, number in under(counts, "diseases").items():
        diseases[_leaning(mix)] += number
        deaths[_leaning(mix)] += counts[f"deaths.{mix}"]
    tried = sorted(diseases)
    means = [deaths[leaning] / diseases[leaning] for leaning in tried]
    if len(set(means)) < 2:
        return None
    choices = tuple(own_choices("best_mix", 3)[leaning] for leaning in tried)
    right = debrief.highest(means)
    best = tried[right[0]]
    return Quiz(choices, right, {"count": deaths[best], "diseases": diseases[best]})


def _hardest_hit(counts: Counts) -> Quiz | None:
    infected = under(counts, "infected")
    places = sorted(debrief.leaders_and_others(infected))
    choices = [Phrase("place", place) for place in places]
    return debrief.most_of(choices, [infected[place] for place in places])


def _named(*places: str) -> list[Phrase]:
    return [Phrase("place", place) for place in places]


def _spread(components: Components, counts: Counts) -> Finding | None:
    infected, reached = under(counts, "infected"), len(under(counts, "reached"))
    if not (most := sorted(debrief.commonest(infected))):
        return None
    if len(most) > MOST_NAMES or len(most) == len(infected):
        return Finding(infected.total(), {"reached": reached}, "level")
    return Finding(infected.total(), {"reached": reached, "places": _named(*most)})


def _mixes(components: Components, counts: Counts) -> Finding | None:
    diseases = under(counts, "diseases")
    means = {mix: counts[f"deaths.{mix}"] / number for mix, number in diseases.items()}
    if not any(means.values()):
        return None
    best = [mix for mix, mean in means.items() if mean == max(means.values())]
    if len(best) > 1 or len(means) == 1:
        return Finding(diseases.total(), {}, "level" if len(best) > 1 else "alike")
    virulence, mortality = map(int, best[0].split("-"))
    values = {"virulence": virulence, "mortality": mortality, "count": diseases[best[0]]}
    return Finding(diseases[best[0]], values)


def _history(components: Components, counts: Counts) -> Finding | None:
    dated = components.scenario.history if components.scenario else {}
    cities = [region.name for region in components.regions if region.id in dated]
    if not cities or not under(counts, "reached"):
        return None
    reached = sum(counts[f"reached.{city}"] > 0 for city in cities)
    return Finding(under(counts, "infected").total(), {"count": reached, "total": len(cities)})


def _highlight(components: Components, event: BlackDeathEvent) -> Highlight | None:
    match event:
        case Killed() if event.city is not None:
            city = components.regions[event.city].name
            return Highlight("city", 3, event.seat, {"place": _named(city)})
        case Ruined():
            place = _places(components)[event.square]
            return Highlight("ruins", 3, values={"place": _named(place)})
        case Cured() if event.squares:
            return Highlight("cured", 2, event.seat)
        case Killed():
            weight = 2 if len(event.squares) >= MANY_DEATHS else 1
            return Highlight("count", weight, event.seat, {"total": event.body_count})
    return None


DEBRIEF = Debrief(
    count,
    {
        "route": Quiz(own_choices("route", 3), (1,)),
        "cause": Quiz(own_choices("cause", 4), (2,)),
        "best_mix": _best_mix,
        "hardest_hit": _hardest_hit,
        "model": Quiz(own_choices("model", 3), (0,)),
    },
    {"spread": _spread, "mixes": _mixes, "history": _history},
    _highlight,
    opening=lambda counts: len(under(counts, "reached")),
)
