import os
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from app.base.settings import Settings
from app.storage.database import connect, sqlite_file
from app.storage.lock import sole_use
from app.storage.migrate import in_one_transaction, migrate


async def pragma(settings, name):
    engine = connect(settings)
    try:
        async with engine.connect() as connection:
            return await connection.scalar(text(f"PRAGMA {name}"))
    finally:
        await engine.dispose()


async def test_a_new_file_gives_space_back_and_connecting_to_it_takes_no_write_lock(sqlite_url):
    settings = Settings(database_url=sqlite_url)
    await migrate(settings)
    with closing(sqlite3.connect(sqlite_file(settings))) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert await pragma(settings, "auto_vacuum") == 1
        assert await pragma(settings, "journal_mode") == "wal"


@pytest.mark.parametrize("name", ["fullfsync", "checkpoint_fullfsync"])
async def test_commits_go_past_a_macs_drive_cache(sqlite_url, name):
    assert await pragma(Settings(database_url=sqlite_url), name) == 1


@pytest.fixture
def permissions(tmp_path):
    before = os.umask(0)
    yield lambda: {
        each.name.removeprefix("tenfold.sqlite3"): each.stat().st_mode & 0o777
        for each in tmp_path.glob("tenfold.sqlite3*")
    }
    os.umask(before)


async def test_a_new_file_and_its_side_files_are_private(sqlite_url, permissions):
    settings = Settings(database_url=sqlite_url)
    with sole_use(settings):
        assert permissions() == {".lock": 0o600}
        during = await in_one_transaction(
            settings,
            lambda connection: connection.execute(text("CREATE TABLE t (c)")) and permissions(),
        )
    assert during == dict.fromkeys(["", "-wal", "-shm", ".lock"], 0o600)


@pytest.mark.parametrize("command", ["migrate", "backup"])
def test_files_from_before_are_made_private(tenfold, sqlite_url, tmp_path, permissions, command):
    tenfold("migrate", database_url=sqlite_url)
    file, alias = tmp_path / "tenfold.sqlite3", tmp_path / "alias"
    alias.symlink_to(file)
    endings = "", "-wal", "-shm", "-journal", ".lock", ".before-upgrade"
    with closing(sqlite3.connect(file)) as keeping_the_side_files:
        keeping_the_side_files.execute("SELECT * FROM rooms")
        for ending in endings:
            side = file.with_name(file.name + ending)
            side.touch()
            side.chmod(0o644)
        arguments = [str(tmp_path / "backup")] if command == "backup" else []
        assert tenfold(command, *arguments, database_url=f"sqlite:///{alias}").exit_code == 0
        assert permissions() == dict.fromkeys(endings, 0o600)


def test_an_old_sqlite_is_refused_before_a_database_is_made(tenfold, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    result = tenfold("migrate")
    assert result.exit_code == 1
    assert "3.35 or later" in result.stderr
    assert not list(tmp_path.rglob("*.sqlite3"))
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    assert tenfold("migrate").exit_code == 0
