"""The rooms, or the classes, that are in this node's memory."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import ClassVar, Generic, TypeVar

from app.base import clock
from app.base.codes import read_code
from app.base.errors import Refusal
from app.storage.store import Alias, Log, Store
from app.sync.live import AnyChannel
from app.sync.presence import Report

ChannelT = TypeVar("ChannelT", bound=AnyChannel)


class Registry(ABC, Generic[ChannelT]):
    stored_in: ClassVar[Log]

    def __init__(self, store: Store) -> None:
        self.store = store
        self.live: dict[int, ChannelT] = {}
        self._by_code: dict[str, ChannelT] = {}
        self._reports: Sequence[Report] = ()

    @asynccontextmanager
    async def open(self, typed_code: str) -> AsyncIterator[ChannelT]:
        with self.holding(await self.find(typed_code)) as channel:
            yield channel

    @contextmanager
    def holding(self, channel: ChannelT) -> Iterator[ChannelT]:
        channel.users += 1
        try:
            yield channel
        finally:
            channel.users -= 1
            self._drop_if_idle(channel)

    async def find(self, typed_code: str) -> ChannelT:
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

    def _enter(self, alias: Alias) -> ChannelT:
        if alias.target not in self.live:
            self.live[alias.target] = self._make(alias)
            self._pass_reports_to(self.live[alias.target])
        channel = self._by_code[alias.code] = self.live[alias.target]
        channel.codes.add(alias.code)
        return channel

    def take_reports(self, reports: Sequence[Report]) -> None:
        """Those of the other nodes. They are kept for whatever is opened before the next."""
        self._reports = reports
        for channel in self.live.values():
            self._pass_reports_to(channel)

    def _pass_reports_to(self, channel: ChannelT) -> None:
        elsewhere: dict[str, int] = {}
        for report in self._reports:
            for member, at in report.get(f"{channel.ledger.id:x}", {}).items():
                elsewhere[member] = max(at, elsewhere.get(member, 0))
        channel.presence.take_reports(elsewhere, clock.now())

    def _drop_if_idle(self, channel: ChannelT) -> None:
        if not channel.users and not channel.caretaker.awake:
            self._drop(channel)

    def _drop(self, channel: ChannelT) -> None:
        if self.live.get(channel.ledger.id) is channel:
            del self.live[channel.ledger.id]
            for code in channel.codes:
                del self._by_code[code]
            self._dropped(channel)

    def forget(self, deleted: Collection[int]) -> None:
        """Turn away whoever is in something that has been deleted."""
        for channel in [self.live[id_] for id_ in deleted if id_ in self.live]:
            self._drop(channel)
            channel.ledger.doubt()
            channel.audience.dismiss(Refusal(f"{self.stored_in.kind}_expired"))
            channel.caretaker.rest()

    async def catch_up(self) -> None:
        """Look for what other nodes have done, in case their news did not get here."""
        ids = [id_ for id_, channel in self.live.items() if channel.ledger.version]
        versions = await self.store.last_versions(self.stored_in, ids)
        self.forget([id_ for id_ in ids if id_ not in versions])
        for id_, version in versions.items():
            if channel := self.live.get(id_):
                channel.hear(version)

    async def close(self) -> None:
        for channel in list(self.live.values()):
            await channel.close()

    @abstractmethod
    def _make(self, alias: Alias) -> ChannelT: ...

    def _dropped(self, channel: ChannelT) -> None:
        """Let go of whatever the channel held."""
