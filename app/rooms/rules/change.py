"""One change to a room while it is being decided. Nobody sees it until it is committed."""

from dataclasses import dataclass, field
from typing import Any

import orjson

from app.base.errors import Refusal
from app.base.tokens import new_id
from app.library.games import Library
from app.rooms.events import RoomEvent, RoomEventKind
from app.rooms.room import Head, Room
from app.rooms.state import RoomState, Status
from app.storage import tables
from app.storage.codec import CODEC, pack
from app.storage.inserting import Insert, Row
from games.core import Outcome, Told

REFUSAL_WHILE: dict[Status, str] = {
    "lobby": "not_started",
    "playing": "already_started",
    "paused": "paused",
    "finished": "game_over",
}


@dataclass(frozen=True, slots=True)
class LastMove:
    row: Head
    row_before: Head


@dataclass(slots=True)
class Change:
    room: Room
    now: int
    command: dict[str, Any]
    """What is stored of the command. It holds no typed text."""
    actor: str | None = None
    command_id: str | None = None
    told: list[Told] = field(default_factory=list)
    inserts: list[Insert] = field(default_factory=list)
    moved_game: bool = False
    revealed: bool = False
    drew_randomness: bool = False
    counts: bool = True
    """Towards the limits on changes. Presence does not."""
    always_allowed: bool = False
    library: Library | None = None
    last_move: LastMove | None = None
    """Read beforehand for `undo`, since a rule cannot wait for the database."""
    only_moves: bool = False
    """Unless it announces something, it changes nothing that `RoomInfo` shows."""
    abandoned: bool = False
    """There turned out to be nothing to do, and nothing was touched."""
    state: RoomState = field(init=False)

    def __post_init__(self) -> None:
        self.state = self.room.state

    @property
    def version(self) -> int:
        return self.room.version + 1

    def require_status(self, *allowed: Status) -> None:
        status = self.state.status
        if status not in allowed:
            raise Refusal(REFUSAL_WHILE["playing" if allowed == ("lobby",) else status])

    def require_host(self) -> None:
        if self.actor != self.state.host:
            raise Refusal("not_host", "error.not_teacher" if self.state.lesson else None)

    def require_owner(self) -> None:
        """A stand-in only keeps the game going: anyone is one who outwaits the maker's phone."""
        self.require_host()
        if self.state.owner not in (None, self.actor):
            raise Refusal("not_host", "error.not_host.stand_in")

    def require_host_over(self, member_id: str | None) -> None:
        self.require_host()
        if member_id == self.state.owner:
            self.require_owner()

    def require_seat(self) -> int:
        seat = self.state.seat_of(self.actor)
        if seat is None:
            raise Refusal("not_seated")
        return seat

    def announce(self, kind: RoomEventKind, member: str | None = None) -> None:
        self.only_moves = False
        self.told.append(Told(RoomEvent(kind, member, self.state.seat_of(member))))

    def note(self, outcome: Outcome) -> None:
        self.told += outcome.told
        self.moved_game = True
        self.room.offered.clear()
        self.revealed |= outcome.revealed
        self.drew_randomness |= outcome.drew_randomness

    def keep_text(self, author: str, text: str) -> str:
        """Store typed text where it can be erased, and return its reference."""
        reference, self.only_moves = new_id(), False
        row = {"id": reference, "member_id": author, "text": text}
        self.inserts.append(Insert(tables.texts, row))
        self.room.texts[reference] = text
        return reference

    def stored_events(self) -> list[dict[str, Any]]:
        return [{"to": told.to, "event": told.event} for told in self.told]

    def row(self, events: list[dict[str, Any]]) -> Row:
        room, game_state, game_version = self.room, None, self.room.game_version
        if self.moved_game:
            # What `rules.save` gives, but orjson reads the dataclasses many times faster.
            game_state = pack({"format": room.rules.format_version, "state": room.game})
            game_version = self.version
        return {
            "room_id": room.id,
            "version": self.version,
            "at": self.now,
            "actor": self.actor,
            "command_id": self.command_id,
            "command": orjson.dumps(self.command),
            "rules_version": room.rules.rules_version,
            "events": orjson.dumps(events),
            "revealed": self.revealed,
            "drew_randomness": self.drew_randomness,
            "codec": CODEC,
            "room_state": pack(room.state),
            "game_state": game_state,
            "game_version": game_version,
        }
