"""A room's rows: reading its last ones, and making the next."""

from typing import Any, ClassVar

from sqlalchemy import bindparam, select

from app.base import clock
from app.base.errors import Refusal
from app.library.games import Library
from app.rooms.recent_events import RecentEvents
from app.rooms.room import Head, Room
from app.rooms.rules.change import Change
from app.rooms.rules.play import count_change
from app.rooms.state import RoomState, load_room_state
from app.storage.codec import Packed
from app.storage.inserting import Row
from app.storage.store import ROOMS, LogTable, Store
from app.storage.tables import changes, codes, rooms
from app.storage.writer import Write
from games.core import AnyGame

_so_far = (changes.c.room_id == bindparam("id")) & (changes.c.version <= bindparam("up_to"))
_game = changes.alias()
_HEAD = (
    select(changes, _game.c.codec.label("game_codec"), _game.c.game_state.label("game"))
    .join(rooms, (rooms.c.id == changes.c.room_id) & rooms.c.deleted_at.is_(None))
    .outerjoin(
        _game, (_game.c.room_id == changes.c.room_id) & (_game.c.version == changes.c.game_version)
    )
    .where(_so_far)
    .order_by(changes.c.version.desc())
    .limit(1)
)
_EVENTS = (
    select(changes.c.version, changes.c.events)
    .where(_so_far, changes.c.version > bindparam("after"))
    .order_by(changes.c.version)
)


class RoomRepository:
    """A move is made in place, since copying a game would cost more than the move.

    So a change that is not committed is undone by unpacking the last row again.
    """

    stored_in: ClassVar[LogTable] = ROOMS

    def __init__(self, room_id: int, code: str, store: Store, library: Library) -> None:
        self.id, self.code = room_id, code
        self.recent = RecentEvents()
        self._store, self._library = store, library
        self._head: Head | None = None
        self._not_in_row: tuple[AnyGame, dict[str, str], str | None]

    async def load(self, known: int) -> Room:
        head = await read_head(self._store, self.id)
        if head is None:
            raise Refusal("room_expired")
        state = load_room_state(head.room_state.unpacked())
        room = self._open(head, state, await self._library.as_begun(state.game, state.components))
        room.texts = await self._store.texts(state.references())
        if state.next_room is not None:
            room.next_code = await code_of(self._store, state.next_room)
        after = max(known, head.version - RecentEvents.CHANGES)
        for row in await self._store.rows(_EVENTS, id=self.id, after=after, up_to=head.version):
            self.recent.add(row.version, row.events)
        self._head = head
        return room

    def begin(self, subject: Room, kind: str, actor: str | None, command_id: str | None) -> Change:
        self._not_in_row = subject.rules, dict(subject.texts), subject.next_code
        return Change(subject, clock.now(), kind, actor, command_id)

    def write_for(self, change: Change) -> Write | None:
        if change.abandoned:
            return None
        count_change(change)
        change.write.change = change.row()
        return change.write

    def advance(self, change: Change) -> Room:
        assert change.write.change
        return self.take_up(change.room, change.write.change, change.events())

    def take_up(self, room: Room, row: Row, events: list[dict[str, Any]] | None = None) -> Room:
        """The room, once it has been stored as this row."""
        room.version, room.game_version = row["version"], row["game_version"]
        room.changed_at = row["at"]
        game = row["game_state"] and Packed(row["codec"], row["game_state"])
        self._head = Head(
            room.version,
            room.changed_at,
            Packed(row["codec"], row["room_state"]),
            game or (self._head.game_state if self._head else None),
            room.game_version,
        )
        self.recent.add(room.version, row["events"], events)
        return room

    def roll_back(self) -> Room:
        assert self._head
        rules, texts, next_code = self._not_in_row
        room = self._open(self._head, load_room_state(self._head.room_state.unpacked()), rules)
        room.texts, room.next_code = texts, next_code
        return room

    def _open(self, head: Head, state: RoomState, rules: AnyGame) -> Room:
        packed = head.game_state
        game = packed and rules.load(packed.unpacked())
        return Room(
            self.id, self.code, state, rules, game, head.version, head.game_version, head.at
        )


async def read_head(store: Store, room_id: int, up_to: int = 2**31 - 1) -> Head | None:
    found = await store.rows(_HEAD, id=room_id, up_to=up_to)
    if not found:
        return None
    row = found[0]
    game = None if row.game is None else Packed(row.game_codec, row.game)
    return Head(row.version, row.at, Packed(row.codec, row.room_state), game, row.game_version)


async def code_of(store: Store, room_id: int) -> str | None:
    query = select(codes.c.code).filter_by(target=room_id, kind=ROOMS.kind, retired_at=None)
    return next((row.code for row in await store.rows(query)), None)


async def read_last_move(store: Store, room: Room, member_id: str) -> tuple[Head, Head] | None:
    if room.state.undoable_by != member_id or room.game_version is None:
        return None
    row = await read_head(store, room.id, room.game_version)
    before = await read_head(store, room.id, room.game_version - 1)
    return (row, before) if row and before else None
