"""What a change to a room and a change to a class have in common."""

from typing import Any, Literal

from app.base.errors import Refusal
from app.base.tokens import ID_CHARACTERS, new_id
from app.storage import tables
from app.storage.inserting import Insert
from app.storage.writer import Write
from app.sync.commands import Condition

Status = Literal["lobby", "playing", "paused", "finished"]

_REFUSAL_WHILE: dict[Status, str] = {
    "lobby": "not_started",
    "playing": "already_started",
    "paused": "paused",
    "finished": "game_over",
}


class BaseChange:
    """One change while it is being decided. Nobody sees it until it is committed."""

    def __init__(
        self,
        state: Any,
        texts: dict[str, str],
        version: int,
        now: int,
        kind: str,
        actor: str | None = None,
        command_id: str | None = None,
    ) -> None:
        self.state, self.texts, self.version, self.now = state, texts, version, now
        self.actor, self.command_id = actor, command_id
        self.command: dict[str, Any] = {"type": kind}
        """What is stored of the command. It holds no typed text and no secret."""
        self.always_allowed = False
        self.write = Write()

    def require_status(self, *allowed: Status) -> None:
        if self.state.status not in allowed:
            raise Refusal(_REFUSAL_WHILE["playing" if allowed == ("lobby",) else self.state.status])

    def keep_text(self, owner: str, text: str, copy_of: str = "") -> str:
        """Store typed text where it can be erased with its owner, and return its reference.

        A copy's reference begins with the original's, so that erasing can find it.
        """
        reference = copy_of[:ID_CHARACTERS] + new_id()
        row = {"id": reference, "member_id": owner, "text": text}
        self.write.inserts.append(Insert(tables.texts, row))
        self.texts[reference] = text
        return reference


def _during(words: str, *allowed: Status) -> Condition:
    return Condition(words, lambda change: change.require_status(*allowed))


IN_LOBBY = _during("in the lobby", "lobby")
PLAYING = _during("during play", "playing")
UNDER_WAY = _during("during play or a pause", "playing", "paused")
NOT_OVER = _during("before the end", "lobby", "playing", "paused")
