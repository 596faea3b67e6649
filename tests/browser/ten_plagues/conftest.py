from contextlib import asynccontextmanager

import pytest

from tests.support.servers import LocalServer
from tests.support.staging import staged


@pytest.fixture
def sitting_at(browsers, database_url):
    """Seat 0's page, or a spectator's, at a position where nobody else moves."""

    @asynccontextmanager
    async def sit(table, watching=False, **options):
        games = staged("ten-plagues", table.state, table.told)
        async with LocalServer(database_url, games, away_seconds=3600) as server:
            viewer, *others = await server.table(table.state.seats, game="ten-plagues")
            if watching:
                viewer = await server.join(viewer.code, "Eli", watch=True)
            yield await browsers.seat(viewer, **options), viewer, *others

    return sit
