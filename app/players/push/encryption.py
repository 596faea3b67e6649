"""Encrypts a notice so that only the browser that subscribed can read it (RFC 8291)."""

from base64 import b64decode

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec

POINT_BYTES, SECRET_BYTES = 65, 16


def encrypt(text: bytes, p256dh: str, auth: str) -> bytes:
    """Raises ValueError unless the keys are such as a browser makes."""
    point, secret = _decoded(p256dh, POINT_BYTES), _decoded(auth, SECRET_BYTES)
    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(text, private_key=once, dh=point, auth_secret=secret))


def _decoded(key: str, length: int) -> bytes:
    raw = b64decode(key + "=" * (-len(key) % 4), "-_", validate=True)
    if len(raw) != length:
        raise ValueError("A key has the wrong length")
    return raw
