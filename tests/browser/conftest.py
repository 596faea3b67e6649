from functools import cache

import pytest

from tests.browser.chromium import HOST
from tests.browser.contexts import NewContexts, ReusedContexts
from tests.support import servers


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@cache
def _reused_contexts(browser):
    return ReusedContexts(browser, HOST)


@pytest.fixture(autouse=True)
def usual_origin(request, monkeypatch):
    """A test's first server has the port for which used contexts have their caches."""
    if "browser" in request.fixturenames:
        contexts, free_port = (
            _reused_contexts(request.getfixturevalue("browser")),
            servers.free_port,
        )
        first = iter([contexts.usual_port])
        monkeypatch.setattr(servers, "free_port", lambda: next(first, free_port)())


@pytest.fixture
def browsers(browsers, browser):
    browsers.contexts = _reused_contexts(browser)
    return browsers


@pytest.fixture
def first_visits(browsers, browser):
    """For a test of what is fetched: its pages have nothing in their caches."""
    browsers.contexts = NewContexts(browser)
