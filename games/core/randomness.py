"""Randomness that lives in the state, so that a seed and the actions decide a game."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from typing import Any

from games.core.errors import BadSetup

_RANGE = 1 << 64


def new_seed() -> str:
    """Make a secret 128-bit seed. It is hex because JSON libraries mangle such integers."""
    return secrets.token_hex(16)


@dataclass(slots=True)
class Chance:
    """Draw number `counter` is the first 8 bytes of SHA-256 over `seed:counter`.

    The standard library's shuffle is not promised to stay the same between Python versions.
    """

    seed: str
    counter: int = 0

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]{32}", self.seed):
            raise BadSetup("A seed is 32 lower-case hex digits.")

    def below(self, bound: int) -> int:
        """Draw evenly from 0 to `bound` - 1."""
        unbiased = _RANGE - _RANGE % bound
        while True:
            digest = hashlib.sha256(f"{self.seed}:{self.counter}".encode()).digest()
            self.counter += 1
            number = int.from_bytes(digest[:8], "big")
            if number < unbiased:
                return number % bound

    def shuffle(self, items: list[Any]) -> None:
        """Fisher-Yates, in place, from the end of the list."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
