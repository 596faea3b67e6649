from contextlib import AsyncExitStack

import pytest

from tests.support.forked import ForkedServer


@pytest.fixture
async def launch():
    """Starts server processes. No fault may make one of them log an error."""
    servers = []
    async with AsyncExitStack() as stack:

        async def start(database_url, **settings):
            server = ForkedServer(database_url=database_url, rate_limits="off", **settings)
            servers.append(server)
            return await stack.enter_async_context(server)

        yield start
    for server in servers:
        assert '"level":"error"' not in server.log
