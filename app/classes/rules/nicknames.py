"""The friendly names that pupils are given."""

import secrets
from collections import Counter
from collections.abc import Collection

from app.base.names import likeness
from app.i18n.catalogue import ENGLISH

ADJECTIVES = ENGLISH.say("nickname.adjectives").split(", ")
ANIMALS = ENGLISH.say("nickname.animals").split(", ")


def new_nickname(taken: Collection[str]) -> str:
    """With the words that are least used, so that names are easy to tell apart when called out."""
    uses = Counter(word for name in taken for word in name.split())
    animal = _least_used(ANIMALS, uses)
    names = {
        each: ENGLISH.say("nickname.form", adjective=each, animal=animal) for each in ADJECTIVES
    }
    looks = set(map(likeness, taken))
    free = [adjective for adjective, name in names.items() if likeness(name) not in looks]
    return names[_least_used(free, uses)]


def _least_used(words: list[str], uses: Counter[str]) -> str:
    least = min(uses[word] for word in words)
    return secrets.choice([word for word in words if uses[word] == least])
