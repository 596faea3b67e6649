import sqlite3
from contextlib import closing

from sqlalchemy import text

from app.settings import Settings
from app.storage.database import connect, sqlite_file
from app.storage.migrate import migrate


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
