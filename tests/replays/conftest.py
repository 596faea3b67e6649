import pytest

from games import GAMES
from tests.support.replays import finished
from tests.support.servers import LocalServer

_PLAYED = {}


@pytest.fixture(scope="session")
async def archive(tmp_path_factory):
    """One server for the tests that need no settings of their own."""
    url = f"sqlite:///{tmp_path_factory.mktemp('replays') / 'tenfold.sqlite3'}"
    async with LocalServer(url, away_seconds=3600) as server:
        yield server


@pytest.fixture(params=GAMES)
async def played(request, archive):
    """Each game, played to its end or stopped after 150 moves. Tests must leave it as it is."""
    if request.param not in _PLAYED:
        _PLAYED[request.param] = await finished(archive, request.param, most=150)
    return _PLAYED[request.param]
