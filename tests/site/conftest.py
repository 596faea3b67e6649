import pytest


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url
