"""Ids, tokens and the secrets of links. Only their hashes are ever stored."""

import base64
import hashlib
import hmac
import secrets

ID_CHARACTERS = 16


def new_id() -> str:
    return secrets.token_hex(ID_CHARACTERS // 2)


def new_room_id() -> int:
    # Random, so that it is known before the insert and is never reused after a delete.
    return secrets.randbits(63)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def derived_secret(secret: str, purpose: str) -> str:
    """A secret that only the holder of `secret` can ask for again."""
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest).rstrip(b"=").decode()


def same_secret(given: str, wanted: str) -> bool:
    """Hashed first, so that the time taken tells nothing, not even the length."""
    return hmac.compare_digest(fingerprint("given", given), fingerprint("given", wanted))


def fingerprint(kind: str, secret: str) -> str:
    """The stored form. The kind is hashed in, so that one kind of secret cannot pass as another."""
    return hashlib.sha256(f"{kind}:{secret}".encode()).hexdigest()


def seed_hash(seed: str) -> str:
    """Shown from the deal on, so that players can check that it was fixed before they moved."""
    return hashlib.sha256(seed.encode("ascii")).hexdigest()
