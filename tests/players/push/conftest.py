import asyncio
from functools import partial

import pytest

from app.players.push import posting, sender
from tests.games.exodus.table import exodus_table
from tests.support.push import PushService
from tests.support.staging import staged


@pytest.fixture(autouse=True)
def only_when_asked(monkeypatch):
    monkeypatch.setattr(sender, "LOOK_SECONDS", 3600)


@pytest.fixture
async def server(serve):
    return await serve(games=staged("exodus", exodus_table().state))


@pytest.fixture
async def push(monkeypatch, no_real_push_service):
    async with PushService() as service:
        monkeypatch.setattr(posting, "new_client", partial(posting.new_client, transport=service))
        yield service


@pytest.fixture
def deliver(skip_ahead):
    """After some seconds, the servers all look at once, and send whatever is due."""

    async def run(*servers, after=61):
        skip_ahead(after)
        senders = [server.service.node.push for server in servers]
        await asyncio.gather(*(each.look() for each in senders))
        await asyncio.gather(*(task for each in senders for task in each.sending.values()))

    return run
