"""The six-character codes that invite people."""

import re
import secrets

# No vowels, so no words; and no digit that looks like one of these letters.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ3479"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """A code as it is stored, from one in any case and with spaces or dashes."""
    code = re.sub(r"[\s\-\u2010-\u2015]", "", typed).upper()
    return code if re.fullmatch(f"[{ALPHABET}]{{{LENGTH}}}", code) else None
