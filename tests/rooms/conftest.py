import pytest

from app import clock
from games.exodus.cards import CLEAN_WATER, ENOUGH_FOOD
from tests.games.exodus.table import exodus_table
from tests.support.staging import staged


@pytest.fixture
async def forgetful(serve):
    """A server on which whoever holds no socket is soon away."""
    return await serve(away_seconds=0.4)


@pytest.fixture
def with_rights():
    """Games in which seat 0 is to draw, and seats 1 and 2 each hold a Right."""
    table = exodus_table(seats=3, hands={1: [ENOUGH_FOOD], 2: [CLEAN_WATER]})
    return staged("exodus", table.state)


@pytest.fixture
def skip_ahead(monkeypatch):
    """Moves the server's clock on by some seconds."""

    def skip(seconds):
        before = clock.now
        monkeypatch.setattr(clock, "now", lambda: before() + int(seconds * clock.SECOND))

    return skip
