import pytest

from tests.browser import chromium


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
async def browsers():
    path = chromium.find_chromium()
    if path is None:
        pytest.skip(chromium.HOW_TO_INSTALL)
    async with chromium.running_chromium(path) as running:
        yield running
    assert running.errors == []
