"""The classes that are in this node's memory."""

from app.base import clock
from app.base.settings import Settings
from app.classes.live.classroom import LiveClass
from app.rooms.live.cache import Rooms
from app.rooms.live.organised_room import OrganisedRoom
from app.storage.deletion import delete_class
from app.storage.store import CLASSES, Alias
from app.sync.cache import Cache


class Classes(Cache[LiveClass]):
    stored_in = CLASSES

    def __init__(self, rooms: Rooms, settings: Settings) -> None:
        super().__init__(rooms.store)
        self.rooms, self._settings = rooms, settings
        rooms.school = self

    def organiser(self, class_id: int) -> LiveClass:
        """The caller must hold it before it awaits anything."""
        if class_id not in self.live:
            self.live[class_id] = LiveClass(
                class_id, self.rooms, self._settings, self._drop_if_idle
            )
        return self.live[class_id]

    def attach(self, room: OrganisedRoom) -> None:
        assert isinstance(room.organiser, LiveClass)
        room.organiser.users += 1
        room.organiser.rooms.add(room)

    def detach(self, room: OrganisedRoom) -> None:
        assert isinstance(room.organiser, LiveClass)
        room.organiser.users -= 1
        room.organiser.rooms.discard(room)
        self._drop_if_idle(room.organiser)

    async def erase(self, class_id: int) -> None:
        gone = await delete_class(self.store, class_id, clock.now())
        self.forget(gone)
        self.rooms.forget(gone)

    def _make(self, alias: Alias) -> LiveClass:
        return self.organiser(alias.target)
