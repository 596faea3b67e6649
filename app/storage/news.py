"""What nodes tell each other through Postgres: ids and versions, and nothing else."""

from collections.abc import Iterable, Iterator

CHANNEL = "tenfold"
DELETED = 0
"""In place of a version."""
REVOKED = 0, -1
"""The news that some token has been revoked. The database says which."""
# Postgres refuses a payload of 8,000 bytes. An entry takes 28 at most.
ENTRIES_AT_ONCE = 280

News = tuple[int, int]
"""The id of a room or a class, and a version."""


def payloads(sender: str, news: Iterable[News]) -> Iterator[str]:
    entries = [f"{id_:x}:{version}" for id_, version in news]
    for start in range(0, len(entries), ENTRIES_AT_ONCE):
        yield " ".join([sender, *entries[start : start + ENTRIES_AT_ONCE]])


def read_payload(payload: str, listener: str) -> list[News]:
    """A node is sent its own payloads too, which are no news to it."""
    sender, _, entries = payload.partition(" ")
    if sender == listener:
        return []
    pairs = (entry.split(":") for entry in entries.split())
    return [(int(id_, 16), int(version)) for id_, version in pairs]
