from contextlib import AsyncExitStack

import pytest

from tests.support.servers import LocalServer
from tests.support.waiting import eventually


@pytest.fixture
async def postgres_url(postgres):
    return await postgres.new_database(migrated=True)


@pytest.fixture
async def node(postgres_url):
    """Starts nodes in this process. Each is listening for news by the time that it is given."""
    async with AsyncExitStack() as stack:

        async def start(database_url=postgres_url, **settings):
            server = LocalServer(database_url, **{"away_seconds": 3600} | settings)
            await stack.enter_async_context(server)
            await eventually(lambda: server.service.node.listener.listening)
            return server

        yield start


@pytest.fixture
async def pair(node, monkeypatch):
    """Two nodes that only NOTIFY keeps in step: their next heartbeat is minutes away."""
    monkeypatch.setattr("app.cluster.heartbeat.LONGEST_BEAT_SECONDS", 600)
    return await node(), await node()


@pytest.fixture
async def deaf_pair(node, database_network, monkeypatch):
    """Two nodes that hear nothing of each other, as in the moment before the news arrives."""
    monkeypatch.setattr("app.cluster.heartbeat.LONGEST_BEAT_SECONDS", 600)
    servers = [await node(listen_url=database_network.url) for _ in range(2)]
    database_network.cut()
    return servers
