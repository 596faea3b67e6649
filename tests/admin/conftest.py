import pytest

from tests.support.admin import TOKEN, Admin
from tests.support.servers import LocalServer

# With a long grace, so that nobody's going away changes a room while a test looks.
SETTINGS = {"admin_token": TOKEN, "away_seconds": 600}


@pytest.fixture
async def server(serve):
    return await serve(**SETTINGS)


@pytest.fixture
def admin(server):
    return Admin(server)


@pytest.fixture
async def two_nodes(postgres):
    url = await postgres.new_database(migrated=True)
    async with LocalServer(url, **SETTINGS) as one, LocalServer(url, **SETTINGS) as other:
        yield one, other
