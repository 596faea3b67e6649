"""The optional passphrase for making rooms and classes."""

import unicodedata

from fastapi import Request

from app import limits
from app.errors import Refusal
from app.identity import same_secret
from app.web.service import address_of, service_of


async def require_passphrase(request: Request, typed: str | None) -> None:
    service = service_of(request)
    wanted = service.settings.passphrase
    if wanted is None:
        return
    if not typed:
        raise Refusal("bad_passphrase", "error.bad_passphrase.missing")
    async with service.guesses.trying(limits.WRONG_PASSPHRASES, address_of(request)):
        if not same_secret(_as_meant(typed), _as_meant(wanted.get_secret_value())):
            raise Refusal("bad_passphrase")


def _as_meant(typed: str) -> str:
    """Keyboards differ in how they spell an accent, and phones add a space."""
    return unicodedata.normalize("NFC", typed.strip())
