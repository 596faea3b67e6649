"""What a release stored must open, whole, in every later one.

Each file in `released/` is every row of a database, with a game of each kind stopped in
mid-effect. Never edit one. A release that changes a format adds its own:

    python -m tests.storage.record_release VERSION
"""

import base64
import json
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import LargeBinary, MetaData

from app import clock
from app.settings import Settings
from app.storage.database import connect
from app.storage.migrate import alembic_config
from games import GAMES
from tests.support.clients import Client

RELEASED = sorted((Path(__file__).parent / "released").glob("*.json"))


def restore(connection, release):
    """Build the schema as that release had it, and put its rows back."""
    command.upgrade(alembic_config(connection), release["schema"])
    schema = MetaData()
    schema.reflect(connection)
    for table in schema.sorted_tables:
        binary = {column.name for column in table.columns if isinstance(column.type, LargeBinary)}
        for row in release["rows"].get(table.name, []):
            blobs = {name: base64.b64decode(row[name]) for name in binary if row[name]}
            connection.execute(table.insert(), row | blobs)


def holds(now, then):
    """Whether all that was sent then is still sent. Later versions may add fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_game_is_in_some_release():
    stored = {
        table["game"] for path in RELEASED for table in json.loads(path.read_text())["tables"]
    }
    assert stored == GAMES.keys()


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
async def test_a_released_database_opens_whole_and_its_games_play_out(
    path, database_url, serve, monkeypatch
):
    release = json.loads(path.read_text())
    engine = connect(Settings(database_url=database_url))
    async with engine.begin() as connection:
        await connection.run_sync(restore, release)
    await engine.dispose()
    # Or the rooms would long since have expired.
    now, age = clock.now, clock.now() - release["recorded_at"]
    monkeypatch.setattr(clock, "now", lambda: now() - age)

    server = await serve(away_seconds=3600)
    for table in release["tables"]:
        host, guest = (Client(server, membership) for membership in table["memberships"])
        assert holds(await host.look(after=0), table["update"])
        assert (await server.redeem(host.code, table["recovery"])).member == host.member
        for player in guest, host:
            await player.send("hand_to_bot", seat=player.seat)
        end = await host.until(lambda update: update["result"])
        assert end["result"]["reason"] != "too_long"
