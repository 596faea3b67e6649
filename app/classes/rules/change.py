"""One change to a class while it is being decided."""

from dataclasses import dataclass, field
from typing import Any

import orjson
from sqlalchemy import delete

from app.base.errors import Refusal
from app.base.tokens import new_id
from app.classes.classroom import Role
from app.classes.state import ClassState, Device, Pupil
from app.library.games import Library
from app.rooms.rules.change import REFUSAL_WHILE
from app.rooms.state import Status
from app.storage import tables
from app.storage.codec import CODEC, pack
from app.storage.inserting import Insert
from app.storage.writer import Write
from app.sync.members import member_row
from games.core import AnyGame


@dataclass(slots=True)
class Seen:
    """What the class has last seen of its rooms, which move on without it."""

    finished: set[int] = field(default_factory=set)
    stood_in_for: set[str] = field(default_factory=set)
    """The devices for which a bot is playing."""


@dataclass(slots=True, kw_only=True)
class ClassChange:
    """It works on a copy, so a class can be read while its next change is being committed."""

    id: int
    version: int
    """The one that this change will make."""
    now: int
    state: ClassState
    texts: dict[str, str]
    library: Library
    next_rules: AnyGame
    round_rules: AnyGame | None = None
    seen: Seen = field(default_factory=Seen)
    command: dict[str, Any]
    """What is stored of the command. It holds no typed text and no secret."""
    actor: str | None = None
    role: Role | None = None
    command_id: str | None = None
    always_allowed: bool = False
    write: Write = field(default_factory=Write)

    def require_status(self, *allowed: Status) -> None:
        if self.state.status not in allowed:
            raise Refusal(REFUSAL_WHILE[self.state.status])

    def pupil(self, pupil_id: str) -> Pupil:
        for pupil in self.state.pupils:
            if pupil.id == pupil_id:
                return pupil
        raise Refusal("unknown_member")

    def device(self, member_id: str | None) -> Device:
        if device := self.state.device(member_id):
            return device
        raise Refusal("unknown_member")

    def new_member(self) -> str:
        member_id = new_id()
        self.write.inserts.append(member_row(member_id, self.now))
        self.enlist(member_id)
        return member_id

    def enlist(self, member_id: str) -> None:
        """Have a member deleted with the class."""
        row = {"member_id": member_id, "class_id": self.id}
        self.write.inserts.append(Insert(tables.class_members, row))

    def keep_text(self, owner: str, text: str) -> str:
        """Store text where it can be erased with its owner, and return its reference."""
        reference = new_id()
        row = {"id": reference, "member_id": owner, "text": text}
        self.write.inserts.append(Insert(tables.texts, row))
        self.texts[reference] = text
        return reference

    def erase_member(self, member_id: str) -> None:
        """Their texts and secrets go with them."""
        self.write.statements.append(delete(tables.members).filter_by(id=member_id))

    def erase_text(self, reference: str) -> None:
        self.write.statements.append(delete(tables.texts).filter_by(id=reference))

    def finished_write(self) -> Write:
        row = {
            "class_id": self.id,
            "version": self.version,
            "at": self.now,
            "actor": self.actor,
            "command_id": self.command_id,
            "command": orjson.dumps(self.command),
            "codec": CODEC,
            "class_state": pack(self.state),
        }
        self.write.inserts.append(Insert(tables.class_changes, row))
        self.write.news.append((self.id, self.version))
        return self.write
