import pytest

from tests.support.staging import staged


@pytest.fixture
def seated(serve, browsers):
    async def seat(table, viewer=0, page=None, **settings):
        server = await serve(games=staged("exodus", table.state), away_seconds=600)
        clients = await server.table(table.state.seats, **settings)
        return await browsers.seat(clients[viewer], **page or {}), *clients

    return seat
