"""Two nodes on Postgres through PgBouncer in transaction mode."""

import asyncio
import os
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import asyncpg
import pytest
from sqlalchemy import make_url

from app.admin.backup import archive
from app.admin.backup.upgrading import upgrade
from app.base.settings import Settings
from app.storage.migrate import migrate
from games import GAMES
from tests.proxies.players import seated
from tests.support.databases import fill_as_first_release
from tests.support.ports import free_port
from tests.support.processes import installed, running
from tests.support.servers import LocalServer

# Taking the server connections in turn shows up whatever relies on a session.
CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={postgres} user=tenfold
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


@pytest.fixture
async def direct_url(postgres):
    return await postgres.new_database()


@pytest.fixture
def pooled_url(direct_url):
    url, port = make_url(direct_url), free_port()
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
        file.write(CONFIGURATION.format(postgres=url.port, port=port))
        file.flush()
        Path(file.name).chmod(0o644)
        # PgBouncer refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        with running([installed("pgbouncer"), file.name], port, user=user) as pooler:
            pooler.wait_until_listening()
            yield f"{url.set(port=port)}?pgbouncer=true"


async def test_two_nodes_migrate_together_and_share_games_through_a_pooler(pooled_url, direct_url):
    settings = {"listen_url": direct_url, "away_seconds": 3600}
    async with AsyncExitStack() as stack:
        starting = [LocalServer(pooled_url, **settings) for _ in range(2)]
        nodes = await asyncio.gather(*map(stack.enter_async_context, starting))

        async def play(game):
            async with seated(nodes[0], game, nodes) as table:
                await table.play(10)
                await table.check_nothing_is_lost_or_doubled()

        await asyncio.gather(*map(play, GAMES))


async def test_a_pooled_session_is_left_with_no_lock_and_no_prepared_statement(pooled_url):
    await migrate(Settings(database_url=pooled_url))
    session = await asyncpg.connect(pooled_url.partition("?")[0], statement_cache_size=0)
    try:
        assert await session.fetchval("SELECT count(*) FROM pg_prepared_statements") == 0
        locks = """SELECT count(*) FROM pg_locks JOIN pg_database ON database = oid
            WHERE locktype = 'advisory' AND datname = current_database()"""
        assert await session.fetchval(locks) == 0
    finally:
        await session.close()


async def test_the_copy_before_an_upgrade_is_taken_through_a_pooler(
    pooled_url, direct_url, tmp_path
):
    await fill_as_first_release(direct_url)
    copy = await upgrade(Settings(database_url=pooled_url, data_dir=tmp_path))
    assert archive.check(copy).contents.rooms > 0


async def test_news_still_crosses_when_listen_goes_through_the_pooler(pooled_url):
    async with LocalServer(pooled_url) as first, LocalServer(pooled_url) as second:
        ann, ben = await first.table()
        async with ben.at(second).socket() as socket:
            await socket.next("update")
            moved = await ann.act("draw")
            assert (await socket.next("update"))["version"] == moved
