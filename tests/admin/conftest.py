import pytest

from tests.support.admin import TOKEN, Admin
from tests.support.servers import LocalServer


@pytest.fixture
async def server(serve):
    return await serve(admin_token=TOKEN)


@pytest.fixture
def admin(server):
    return Admin(server)


@pytest.fixture
async def two_nodes(postgres):
    """With a long grace, so that nobody's going away changes a room while a test looks."""
    url, settings = await postgres.new_database(), {"admin_token": TOKEN, "away_seconds": 600}
    async with LocalServer(url, **settings) as one, LocalServer(url, **settings) as other:
        yield one, other
