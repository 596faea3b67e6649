"""What a class can learn from its own games: counts, questions, slides and highlights."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from games.core.records import record

Counts: TypeAlias = Counter[str]
"""Each name is a heading, or a heading, a dot and an item, such as `trials.amalek`."""


@record
class Phrase:
    """A message of the game's, to be worded in each reader's language."""

    key: str
    name: str | None = None
    """A name from the components. It is worded as `key.name`, unless a pack made it up."""


@record
class Quiz:
    """The choices of the question `quiz.NAME`, whose answer `quiz.NAME.why` explains."""

    choices: tuple[Phrase, ...]
    right: tuple[int, ...]
    """There are several if the games ended in a tie."""
    values: dict[str, int] = field(default_factory=dict)
    """For the explanation."""


Values: TypeAlias = Mapping[str, int | Sequence[Phrase]]
"""For a message. Phrases are worded as a list."""


@dataclass(frozen=True)
class Finding:
    """What a round's counts say, as the message `slide.NAME.KEY`."""

    sample: int
    """How many things it rests on."""
    values: Values
    key: str = "says"


@dataclass(frozen=True)
class Highlight:
    """An event for the projector, as the message `highlight.KEY`. It gets `table` and `name`."""

    key: str
    weight: int
    """From 1 for what happens often, to 3 for what nobody should miss."""
    seat: int | None = None
    values: Values = field(default_factory=dict)


@dataclass(frozen=True)
class Debrief:
    count: Callable[[Any, Sequence[Any], Any], Counts]
    """Given the components, a game's public events and a spectator's view of how it stands."""
    questions: Mapping[str, Quiz | Callable[[Counts], Quiz | None]]
    """By name. A function works one out from a round's counts, or gives None if it cannot."""
    slides: Mapping[str, Callable[[Any, Counts], Finding | None]] = field(default_factory=dict)
    """By name. Given the components and a round's counts, each gives None if they say nothing."""
    highlight: Callable[[Any, Any], Highlight | None] | None = None
    """Given the components and one public event."""
    opening: Callable[[Counts], int] | None = None
    """The `count` for the message `opening`, which is shown unasked and so answers no question."""

    def quiz(self, name: str, counts: Counts) -> Quiz | None:
        question = self.questions[name]
        return question if isinstance(question, Quiz) else question(counts)


def under(counts: Counts, heading: str) -> Counts:
    """The items of one heading."""
    start = f"{heading}."
    return Counter({name[len(start) :]: n for name, n in counts.items() if name.startswith(start)})


def own_choices(name: str, count: int) -> tuple[Phrase, ...]:
    """The messages `quiz.NAME.1` and onwards."""
    return tuple(Phrase(f"quiz.{name}.{number}") for number in range(1, count + 1))


def highest(scores: Sequence[float]) -> tuple[int, ...]:
    return tuple(index for index, score in enumerate(scores) if score == max(scores))


def commonest(counts: Counts) -> list[str]:
    """Every item that ties for the most."""
    most = max(counts.values(), default=0)
    return [item for item, number in counts.items() if number == most > 0]


def most_of(choices: Sequence[Phrase], scores: Sequence[int]) -> Quiz | None:
    """Which has the most? The explanation gets that `count`, and the `total`."""
    if len(set(scores)) < 2:
        return None
    return Quiz(tuple(choices), highest(scores), {"count": max(scores), "total": sum(scores)})


def leaders_and_others(counts: Counts, size: int = 4) -> list[str]:
    """The item with the most, and others from all down the ranking, so that it is a fair guess."""
    ranked = sorted(counts, key=lambda item: (-counts[item], item))
    step = max(1, len(ranked) // size)
    return ranked[::step][:size]
