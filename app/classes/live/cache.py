"""The classes that are in this node's memory."""

from app.base import clock
from app.base.settings import Settings
from app.classes.live.classroom import LiveClass
from app.rooms.live.cache import Rooms
from app.rooms.live.organised_room import OverseenRoom
from app.storage.deletion import delete_class
from app.storage.store import CLASSES, Alias
from app.sync.cache import Registry


class Classes(Registry[LiveClass]):
    stored_in = CLASSES

    def __init__(self, rooms: Rooms, settings: Settings) -> None:
        super().__init__(rooms.store)
        self.rooms, self._settings = rooms, settings
        rooms.school = self

    def overseer(self, class_id: int) -> LiveClass:
        """The caller must hold it before it awaits anything."""
        if class_id not in self.live:
            self.live[class_id] = LiveClass(
                class_id, self.rooms, self._settings, self._drop_if_idle
            )
        return self.live[class_id]

    def attach(self, room: OverseenRoom) -> None:
        assert isinstance(room.overseer, LiveClass)
        room.overseer.users += 1
        room.overseer.rooms.add(room)

    def detach(self, room: OverseenRoom) -> None:
        assert isinstance(room.overseer, LiveClass)
        room.overseer.users -= 1
        room.overseer.rooms.discard(room)
        self._drop_if_idle(room.overseer)

    async def erase(self, class_id: int) -> None:
        gone = await delete_class(self.store, class_id, clock.now())
        self.forget(gone)
        self.rooms.forget(gone)

    def _make(self, alias: Alias) -> LiveClass:
        return self.overseer(alias.target)
