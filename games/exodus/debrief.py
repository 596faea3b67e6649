"""Which Trials were met, and how they ended.

`trials.TRIAL` counts those played, `helped.TRIAL` those that a help answered, and `rights.RIGHT`
the Rights called. `miles` is how far all sides went.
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
    commonest,
    most_of,
    own_choices,
    under,
)
from games.exodus import cards
from games.exodus.components import Components
from games.exodus.events import ExodusEvent, Extended, Helped, RightCalled, Travelled, TrialPlayed
from games.exodus.view import ExodusView

MILESTONE = 250


def count(components: Components, events: Sequence[ExodusEvent], view: ExodusView) -> Counts:
    counts: Counts = Counter(miles=sum(side.miles for side in view.sides))
    for event in events:
        match event:
            case TrialPlayed():
                counts[f"trials.{event.card}"] += 1
            case Helped():
                counts[f"helped.{cards.TRIAL_HELPED_BY[event.card]}"] += 1
            case RightCalled():
                counts[f"rights.{event.card}"] += 1
    return counts


def _named(*names: cards.Card) -> tuple[Phrase, ...]:
    return tuple(Phrase(f"card.{card}") for card in names)


def _most_met(counts: Counts) -> Quiz | None:
    return most_of(_named(*cards.TRIALS), [counts[f"trials.{trial}"] for trial in cards.TRIALS])


def _help_came(counts: Counts) -> Quiz | None:
    trials, helped = under(counts, "trials").total(), under(counts, "helped").total()
    if not trials:
        return None
    right = 0 if 2 * helped < trials else 1 if helped < trials else 2
    return Quiz(own_choices("help_came", 3), (right,), {"trials": trials, "helped": helped})


def _trials(components: Components, counts: Counts) -> Finding | None:
    met = under(counts, "trials")
    if not (most := commonest(met)):
        return None
    total, times = met.total(), met[most[0]]
    if len(most) == 2 < len(met):
        one, other = ([Phrase(f"card.{trial}")] for trial in sorted(most))
        return Finding(total, {"total": total, "one": one, "other": other}, "two")
    if len(most) > 1 or total == 1:
        return Finding(total, {"total": total, "kinds": len(met)}, "level")
    return Finding(total, {"total": total, "count": times, "trial": [Phrase(f"card.{most[0]}")]})


def _help(components: Components, counts: Counts) -> Finding | None:
    trials, helped = under(counts, "trials").total(), under(counts, "helped").total()
    return Finding(trials, {"trials": trials, "helped": helped}) if trials else None


def _rights(components: Components, counts: Counts) -> Finding | None:
    called = under(counts, "rights").total()
    return Finding(called, {"count": called}) if called else None


def _highlight(components: Components, event: ExodusEvent) -> Highlight | None:
    match event:
        case RightCalled():
            return Highlight("right", 3, event.seat, {"card": _named(event.card)})
        case Extended():
            return Highlight("extended", 3, event.seat, {"goal": event.goal})
        case Travelled() if event.total % MILESTONE < cards.miles_of(event.card):
            return Highlight("miles", 2, event.seat, {"total": event.total})
        case Helped():
            return Highlight("helped", 1, event.seat, {"card": _named(event.card)})
    return None


DEBRIEF = Debrief(
    count,
    {
        "first_trial": Quiz(
            _named(cards.GOLDEN_CALF, cards.NOTHING_TO_EAT, cards.RED_SEA, cards.AMALEK), (2,)
        ),
        "most_met": _most_met,
        "help_came": _help_came,
        "rights": Quiz(own_choices("rights", 3), (1,)),
        "exactly": Quiz(own_choices("exactly", 4), (0,)),
    },
    {"trials": _trials, "help": _help, "rights": _rights},
    _highlight,
    opening=lambda counts: under(counts, "trials").total(),
)
