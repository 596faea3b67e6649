"""A room's log of changes."""

from collections.abc import Callable, Collection

from app.base import clock
from app.base.errors import Refusal
from app.library.games import Library
from app.rooms.live.recent_events import RecentEvents
from app.rooms.room import Room
from app.rooms.rules.change import Change, LastMove
from app.rooms.rules.play import count_change
from app.rooms.state import RoomState, load_room_state
from app.storage.codec import unpack
from app.storage.inserting import Row
from app.storage.store import ROOMS, Head, Packed, Store
from app.storage.writer import Write
from app.sync.log import ChangeLog
from games.core import AnyGame


class RoomLog(ChangeLog[Room, Change]):
    """A change is made in place. If that is not committed, it is rebuilt from its row."""

    stored_in = ROOMS

    def __init__(
        self,
        room_id: int,
        code: str,
        store: Store,
        library: Library,
        on_change: Callable[[Room], None],
    ) -> None:
        super().__init__(room_id, store, on_change)
        self.code = code
        self.recent = RecentEvents()
        self._library = library
        self._head: Head | None = None

    def adopt(self, room: Room, first_row: Row) -> None:
        self._advance(room, first_row)
        self.recent.add(room.version, first_row["events"])
        self._subject = room

    def forget_next_room(self, deleted: Collection[int]) -> None:
        """An unstarted room expires sooner than the finished one that leads to it."""
        if self._subject and self._subject.state.next_room in deleted:
            self._subject.next_code = self._subject.info = None

    def _begin(self, subject: Room, kind: str, actor: str | None, command_id: str | None) -> Change:
        return Change(subject, clock.now(), {"type": kind}, actor, command_id)

    async def _attempt(self, change: Change, decide: Callable[[Change], None]) -> bool:
        room = change.room
        before = room.rules, dict(room.texts), room.next_code
        try:
            decide(change)
            if change.abandoned:
                return True
            count_change(change)
            if not change.only_moves:
                room.info = None
            events = change.stored_events()
            row = change.row(events)
            self._in_doubt = True
            stored = await self._store.writer.commit(Write(row, change.inserts))
            self._in_doubt = False
        except BaseException:
            self._rebuild(*before)
            raise
        if stored:
            self._advance(room, row)
            self.recent.add(room.version, row["events"], events)
            self._on_change(room)
        else:
            self._rebuild(*before)
        return stored

    def _advance(self, room: Room, row: Row) -> None:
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

    def _rebuild(self, rules: AnyGame, texts: dict[str, str], next_code: str | None) -> None:
        assert self._head
        self._subject = self._open(self._head, _room_state(self._head), rules)
        self._subject.texts, self._subject.next_code = texts, next_code

    def _open(self, head: Head, state: RoomState, rules: AnyGame) -> Room:
        packed = head.game_state
        game = packed and rules.load(unpack(packed.codec, packed.data))
        return Room(
            self.id, self.code, state, rules, game, head.version, head.game_version, head.at
        )

    async def _load(self, known: int) -> Room:
        head = await self._store.head(self.id)
        if head is None:
            raise Refusal("room_expired")
        state = _room_state(head)
        room = self._open(head, state, await self._library.as_begun(state.game, state.components))
        room.texts = await self._store.texts(state.references())
        if state.next_room is not None:
            room.next_code = await self._store.code_of(state.next_room)
        after = max(known, head.version - RecentEvents.CHANGES)
        for version, events in await self._store.events(self.id, after, head.version):
            self.recent.add(version, events)
        self._head = head
        return room


def _room_state(head: Head) -> RoomState:
    return load_room_state(unpack(head.room_state.codec, head.room_state.data))


async def read_last_move(store: Store, room: Room, member_id: str) -> LastMove | None:
    if room.state.undoable_by != member_id or room.game_version is None:
        return None
    row = await store.head(room.id, room.game_version)
    before = await store.head(room.id, room.game_version - 1)
    return LastMove(row, before) if row and before else None
