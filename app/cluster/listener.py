"""Hears, through Postgres, of what other nodes have stored."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy.ext.asyncio import AsyncEngine

from app.base.errors import Refusal
from app.storage.failures import FAILURES, describe
from app.storage.news import CHANNEL, DELETED, REVOKED, read_payload
from app.sync.cache import Cache

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
# A connection that a firewall has dropped looks like one with no news.
PROBE_SECONDS = 5


class Listener:
    def __init__(
        self,
        engine: AsyncEngine,
        node_id: str,
        caches: Sequence[Cache[Any]],
        revoked: asyncio.Event,
    ) -> None:
        self._revoked = revoked
        self.listening = False
        self._has_failed = False
        self._engine, self._node_id, self._caches = engine, node_id, caches

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            try:
                await self._listen()
            except (*FAILURES, Refusal) as failure:
                if self.listening:
                    log.warning("The news of other nodes was cut off: %s", describe(failure))
                elif not self._has_failed:
                    log.warning(
                        "This node cannot listen to Postgres, so other nodes' moves reach it late."
                        " Check TENFOLD_LISTEN_URL: %s",
                        describe(failure),
                    )
            except Exception:
                log.exception("Listening for the news of other nodes failed")
            self.listening, self._has_failed = False, True
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        async with self._engine.connect() as connection:
            driver: Any = (await connection.get_raw_connection()).driver_connection
            closed = asyncio.Event()
            try:
                driver.add_termination_listener(lambda _: closed.set())
                await driver.add_listener(CHANNEL, self._hear)
                # Postgres keeps nothing for a listener that was not there.
                for cache in self._caches:
                    await cache.catch_up()
                self.listening = True
                if self._has_failed:
                    log.info("The news of other nodes is heard again")
                while True:
                    with suppress(TimeoutError):
                        # Not `wait_for`, which on Python 3.11 can swallow a cancellation.
                        async with asyncio.timeout(PROBE_SECONDS):
                            await closed.wait()
                    await driver.execute("SELECT 1")
            finally:
                driver.terminate()
                await connection.invalidate()

    def _hear(self, _connection: object, _process: int, _channel: str, payload: str) -> None:
        news = read_payload(payload, self._node_id)
        if REVOKED in news:
            self._revoked.set()
        for cache in self._caches:
            cache.forget([id_ for id_, version in news if version == DELETED])
            for id_, version in news:
                if live := cache.live.get(id_):
                    live.hear(version)
