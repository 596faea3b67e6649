"""The rooms, or the classes, that are in this node's memory."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from typing import ClassVar, Generic, TypeVar

from app.base import clock
from app.base.codes import read_code
from app.base.errors import Refusal
from app.storage.store import Alias, LogTable, Store
from app.sync.live import AnyLive
from app.sync.presence import Report

LiveT = TypeVar("LiveT", bound=AnyLive)


class Cache(ABC, Generic[LiveT]):
    stored_in: ClassVar[LogTable]

    def __init__(self, store: Store) -> None:
        self.store = store
        self.live: dict[int, LiveT] = {}
        self._by_code: dict[str, LiveT] = {}
        self._reports: Sequence[Report] = ()

    @asynccontextmanager
    async def open(self, typed_code: str) -> AsyncIterator[LiveT]:
        with (await self.find(typed_code)).held() as live:
            yield live

    async def find(self, typed_code: str) -> LiveT:
        """The caller must hold it before it waits for anything."""
        kind, code = self.stored_in.kind, read_code(typed_code) or ""
        if known := self._by_code.get(code):
            return known
        alias = await self.store.find_code(code) if code else None
        if alias is None or alias.kind != kind:
            raise Refusal(f"unknown_{kind}")
        if alias.retired:
            raise Refusal(f"{kind}_expired")
        return self._enter(alias)

    def _enter(self, alias: Alias) -> LiveT:
        if alias.target not in self.live:
            self.live[alias.target] = self._make(alias)
            self._pass_reports_to(self.live[alias.target])
        live = self._by_code[alias.code] = self.live[alias.target]
        live.codes.add(alias.code)
        return live

    def take_reports(self, reports: Sequence[Report]) -> None:
        """Those of the other nodes. They are kept for whatever is opened before the next."""
        self._reports = reports
        for live in self.live.values():
            self._pass_reports_to(live)

    def _pass_reports_to(self, live: LiveT) -> None:
        elsewhere: dict[str, int] = {}
        for report in self._reports:
            for member, at in report.get(f"{live.log.id:x}", {}).items():
                elsewhere[member] = max(at, elsewhere.get(member, 0))
        live.presence.take_reports(elsewhere, clock.now())

    def _drop(self, live: LiveT) -> None:
        if self.live.get(live.log.id) is live:
            del self.live[live.log.id]
            for code in live.codes:
                del self._by_code[code]
            live.release()

    def forget(self, deleted: Collection[int]) -> None:
        """Turn away whoever is in something that has been deleted."""
        for live in [self.live[id_] for id_ in deleted if id_ in self.live]:
            self._drop(live)
            live.log.doubt()
            live.subscribers.dismiss(Refusal(f"{self.stored_in.kind}_expired"))
            live.timers.rest()

    async def catch_up(self) -> None:
        """Look for what other nodes have done, in case their news did not get here."""
        ids = [id_ for id_, live in self.live.items() if live.log.version]
        versions = await self.store.last_versions(self.stored_in, ids)
        self.forget([id_ for id_ in ids if id_ not in versions])
        for id_, version in versions.items():
            if live := self.live.get(id_):
                live.hear(version)

    async def close(self) -> None:
        for live in list(self.live.values()):
            await live.close()

    @abstractmethod
    def _make(self, alias: Alias) -> LiveT: ...
