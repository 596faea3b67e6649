"""Who may send a room's command, and when."""

from app.rooms.rules.change import Change
from app.rooms.state import Status
from app.sync.commands import Condition


def during(words: str, *allowed: Status) -> Condition:
    return Condition(words, lambda change: change.require_status(*allowed))


PLAYER = Condition("a player", Change.require_seat)
HOST = Condition("the host", Change.require_host)
OWNER = Condition("the host, unless standing in", Change.require_owner)

IN_LOBBY = during("in the lobby", "lobby")
PLAYING = during("during play", "playing")
UNDER_WAY = during("during play or a pause", "playing", "paused")
NOT_OVER = during("before the end", "lobby", "playing", "paused")
