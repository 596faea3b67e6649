"""The optional passphrase for making rooms and classes."""

import unicodedata

from fastapi import Request

from app.base import limits
from app.base.errors import Refusal
from app.base.tokens import same_secret
from app.web.context import address_of, context_of


async def require_passphrase(request: Request, typed: str | None) -> None:
    context = context_of(request)
    wanted = context.settings.passphrase
    if wanted is None:
        return
    if not typed:
        raise Refusal("bad_passphrase", "error.bad_passphrase.missing")
    async with context.guesses.trying(limits.WRONG_PASSPHRASES, address_of(request)):
        if not same_secret(_as_meant(typed), _as_meant(wanted.get_secret_value())):
            raise Refusal("bad_passphrase")


def _as_meant(typed: str) -> str:
    """Keyboards differ in how they spell an accent, and phones add a space."""
    return unicodedata.normalize("NFC", typed.strip())
