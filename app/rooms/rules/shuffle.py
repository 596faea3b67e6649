"""What lets players check that the deal was fixed before they moved."""

from hashlib import sha256

from app.rooms.room import Room
from app.rooms.schemas import Shuffle


def seed_hash(seed: str) -> str:
    return sha256(seed.encode("ascii")).hexdigest()


def shuffle_of(room: Room) -> Shuffle | None:
    if room.game is None:
        return None
    state, seed = room.state, room.game.chance.seed
    return {
        "hash": seed_hash(seed),
        "seed": seed if state.status == "finished" else None,
        "origin": "replay" if state.from_replay else "guide" if state.guided else "deal",
    }
