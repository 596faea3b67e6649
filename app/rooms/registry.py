"""The rooms that are in this node's memory."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from app import clock
from app.codes import read_code
from app.errors import Refusal
from app.packs.folder import PackFolder
from app.rooms.live import LiveRoom
from app.rooms.rulebooks import Rulebooks
from app.settings import Settings
from app.storage.database import FAILURES, describe
from app.storage.expiry import delete_expired
from app.storage.store import Store
from games.core import AnyGame

log = logging.getLogger(__name__)

SWEEP_SECONDS = 3600


class Rooms:
    def __init__(self, store: Store, games: Mapping[str, AnyGame], settings: Settings) -> None:
        self.store = store
        self.rulebooks = Rulebooks(games, store, PackFolder(settings.packs_dir, games))
        self.live: dict[str, LiveRoom] = {}
        self.closing = asyncio.Event()
        self._settings = settings

    @asynccontextmanager
    async def open(self, typed_code: str) -> AsyncIterator[LiveRoom]:
        code = read_code(typed_code)
        if code is None:
            raise Refusal("unknown_room")
        room = self.live.get(code) or await self._find(code)
        room.users += 1
        try:
            yield room
        finally:
            room.users -= 1
            self._drop_if_idle(room)

    async def _find(self, code: str) -> LiveRoom:
        found = await self.store.find_code(code)
        if found is None:
            raise Refusal("unknown_room")
        room_id, retired = found
        if retired:
            raise Refusal("room_expired")
        room = LiveRoom(
            room_id, code, self.store, self.rulebooks, self._settings, self._drop_if_idle
        )
        return self.live.setdefault(code, room)

    def _drop_if_idle(self, room: LiveRoom) -> None:
        if not room.users and not room.caretaker.awake and self.live.get(room.ledger.code) is room:
            del self.live[room.ledger.code]

    async def sweep(self) -> None:
        deleted = await delete_expired(self.store.engine, self._settings.keep_days, clock.now())
        for room in [room for room in self.live.values() if room.ledger.id in deleted]:
            del self.live[room.ledger.code]
            room.audience.dismiss(Refusal("room_expired"))
            room.caretaker.rest()
        for room in self.live.values():
            room.ledger.forget_next_room(deleted)

    async def sweep_until_closing(self) -> None:
        while not self.closing.is_set():
            try:
                await self.sweep()
            except FAILURES as failure:
                log.warning("Expired rooms were not deleted: %s", describe(failure))
            try:
                await asyncio.wait_for(self.closing.wait(), SWEEP_SECONDS)
            except TimeoutError:
                continue

    def begin_closing(self) -> None:
        """Answer the waiting polls: the web server will not stop until they have ended."""
        self.closing.set()
        for room in self.live.values():
            room.audience.release_polls()

    async def close(self) -> None:
        for room in list(self.live.values()):
            await room.caretaker.stop()
