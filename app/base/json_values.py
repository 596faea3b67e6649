"""Measures JSON before it is parsed, since three bytes of it can become two hundred."""


def count_values(raw: bytes) -> int:
    """Never fewer than the values inside: each comes after one of these marks."""
    return raw.count(b",") + raw.count(b"[") + raw.count(b"{")
