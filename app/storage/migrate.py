"""Brings the schema up to date."""

import sqlite3

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from app.paths import MIGRATIONS
from app.settings import Settings
from app.storage.database import FAILURES, UnusableDatabase, connect, describe

_ADVISORY_LOCK = int.from_bytes(b"tenfold", "big")


async def migrate(settings: Settings) -> None:
    try:
        engine = connect(settings)
        if engine.dialect.name == "sqlite":
            # When aiosqlite cannot open a file, its thread outlives us and prints a traceback.
            sqlite3.connect(engine.url.database or "").close()
        try:
            async with engine.begin() as connection:
                await connection.run_sync(_upgrade)
        finally:
            await engine.dispose()
    except (*FAILURES, sqlite3.Error, TypeError) as failure:
        # A TypeError is a parameter in the address that the driver lacks.
        raise UnusableDatabase(f"The database cannot be opened. {describe(failure)}") from None


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _upgrade(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    else:
        # The driver begins no transaction for DDL, so a crash would leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = alembic_config(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise UnusableDatabase(
            f"The database was written by a newer Tenfold (schema {current}). Upgrade this one."
        )
    command.upgrade(config, "head")
