"""Text that people type: cleaned once, on the way in."""

import unicodedata
from collections.abc import Iterable

import regex

from app.base.errors import Refusal
from app.base.limits import NAME_CHARACTERS

ERASED_NAME = "?"

# Controls, direction marks and blank "letters". Joiners and tags stay: Persian, Indic scripts
# and emoji are spelt with them.
_UNSEEN = regex.compile(
    r"[[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]--[\u200c\u200d\U000e0020-\U000e007f]]",
    regex.VERSION1,
)
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Enough for any real character, and too few for a tower of accents.
_CODE_POINTS_PER_CHARACTER = 12


def clean_text(typed: str, most: int, code: str = "bad_text") -> str:
    spaced = " ".join(typed.split())
    # Before normalising, which takes quadratic time on a long run of accents.
    if len(spaced) > 2 * most * _CODE_POINTS_PER_CHARACTER:
        raise Refusal(code, most=most)
    text = unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", spaced).split()))
    if not _VISIBLE.search(text):
        raise Refusal(code, f"error.{code}.blank")
    characters = regex.findall(r"\X", text)
    if len(characters) > most or max(map(len, characters)) > _CODE_POINTS_PER_CHARACTER:
        raise Refusal(code, most=most)
    return text


def clean_name(typed: str) -> str:
    return clean_text(typed, NAME_CHARACTERS, "bad_name")


def told_apart(names: Iterable[str]) -> list[str]:
    """Number the later of any names that read alike: Sam, sam (2)."""
    taken, labels = set(), []
    # A name goes on from its last number, or 200 nameless spectators would take 20,000 tries.
    numbers: dict[str, int] = {}
    for name in names:
        label, number = name, numbers.get(name, 1)
        while (look := likeness(label)) in taken:
            number += 1
            label = f"{name} ({number})"
        taken.add(look)
        labels.append(label)
        numbers[name] = number
    return labels


def likeness(name: str) -> str:
    """It is the same for names that read alike."""
    if name.isascii():
        return name.lower()
    return unicodedata.normalize("NFKC", _IGNORABLE.sub("", name)).casefold()
