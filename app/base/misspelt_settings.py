"""Finds the environment variables that were meant as settings, and would be ignored."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import lru_cache

from app.base.settings import Settings

PREFIX = "TENFOLD_"
# As likenesses: one slip in a word such as the prefix, and one for every five letters of a name.
_ONE_SLIP, _LIKE_A_NAME = 0.85, 0.8
# Kubernetes sets these for each service, such as `tenfold` or `tenfold-database`.
_FROM_KUBERNETES = re.compile(
    r".*_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT(_\d+_(TCP|UDP|SCTP)(_PROTO|_PORT|_ADDR)?)?)"
)
_OTHER_WORDS_FOR = {
    "DATABASE": ("DB", "PG", "POSTGRES", "POSTGRESQL", "SQLITE"),
    "DIR": ("DIRECTORY", "FOLDER", "PATH"),
    "KEEP": ("RETENTION", "RETAIN", "EXPIRY"),
    "LOG": ("LOGGING",),
    "PASSPHRASE": ("PASS", "PASSCODE", "PASSWD", "PASSWORD", "PHRASE", "PW", "PWD", "SECRET"),
    "PROXIES": ("PROXY",),
    "PUBLIC": ("BASE", "EXTERNAL", "SITE"),
    "SECONDS": ("SECS",),
    "TOKEN": ("KEY", "PASS", "PASSPHRASE", "PASSWD", "PASSWORD", "PW", "PWD", "SECRET"),
    "URL": ("DSN", "URI"),
}


def ignored_variables(environment: Mapping[str, str]) -> dict[str, list[str]]:
    """Each that looks like ours but is no setting, with the settings that it nearly spells."""
    settings = [name.upper() for name in Settings.model_fields]
    ignored = {}
    for given, value in environment.items():
        name = given.upper()
        is_setting = name.startswith(PREFIX) and name.removeprefix(PREFIX) in settings
        if not value or is_setting or _FROM_KUBERNETES.fullmatch(name):
            continue
        meant = _nearest(_words_after_prefix(name), settings)
        if meant or name.startswith(PREFIX):
            ignored[given] = [PREFIX + each for each in meant]
    return ignored


def _words_after_prefix(name: str) -> list[str]:
    """None at all unless it begins with something like our prefix."""
    name = name.strip().replace("10", "TEN", 1)
    likeness, end = max(
        (_likeness("".join(_words(name[:end])), "TENFOLD"), end) for end in range(6, 10)
    )
    return _words(name[end:]) if likeness >= _ONE_SLIP else []


def _nearest(words: list[str], settings: list[str]) -> list[str]:
    if not words:
        return []
    scores = {setting: _score(words, setting.split("_")) for setting in settings}
    best = max(*scores.values(), _LIKE_A_NAME)
    return [setting for setting, score in scores.items() if score == best]


def _score(words: list[str], wanted: list[str]) -> float:
    read = [next((each for each in wanted if _stands_for(word, each)), word) for word in words]
    if set(read) <= set(wanted):
        # Whole, in any order, or with a word left out.
        return 1 if set(read) == set(wanted) else _LIKE_A_NAME
    return max(_likeness("".join(each), "".join(wanted)) for each in (words, read))


def _stands_for(word: str, wanted: str) -> bool:
    others = _OTHER_WORDS_FOR.get(wanted, ())
    return any(_likeness(word, each) >= _ONE_SLIP for each in (wanted, *others))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name)


@lru_cache(maxsize=4096)
def _likeness(one: str, other: str) -> float:
    ratio = SequenceMatcher(None, one, other).ratio()
    # It can make much of two letters that changed places.
    swapped = sorted(one) == sorted(other) and sum(map(str.__ne__, one, other)) == 2
    return max(ratio, _ONE_SLIP) if swapped else ratio
