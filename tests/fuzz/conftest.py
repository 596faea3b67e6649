"""A server process on each database. Whatever is generated is sent to both."""

import asyncio
from contextlib import ExitStack

import pytest

from tests.fuzz.world import ADMIN_TOKEN, Target
from tests.support.processes import running_node


@pytest.fixture(scope="package")
def nodes(postgres, tmp_path_factory):
    sqlite_url = f"sqlite:///{tmp_path_factory.mktemp('fuzz')}/tenfold.sqlite3"
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        postgres_url = runner.run(postgres.new_database())
    # A generated `after` is sometimes the very version that makes a poll wait.
    waits = "sync.live.POLL_SECONDS", "sync.subscribers.POLL_SECONDS", "site.check.HOLD_SECONDS"
    options = {"constants": {f"app.{name}": 0.01 for name in waits}, "admin_token": ADMIN_TOKEN}
    with ExitStack() as stack:
        started = [
            stack.enter_context(running_node(url, **options)) for url in (sqlite_url, postgres_url)
        ]
        yield [node.wait_until_listening() for node in started]


@pytest.fixture
def targets(nodes):
    with ExitStack() as stack:
        yield [stack.enter_context(Target(node)) for node in nodes]
