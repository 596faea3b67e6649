"""Brings the schema up to date."""

import logging
import sqlite3
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection, func, select

from app.base.settings import Settings
from app.storage.compacting import turn_on_auto_vacuum
from app.storage.database import FAILURES, UnusableDatabase, connect, quote, sqlite_file
from app.storage.schemas import schema_of, schemas, upgrade_to

log = logging.getLogger(__name__)

T = TypeVar("T")

_ADVISORY_LOCK = int.from_bytes(b"tenfold", "big")


async def migrate(
    settings: Settings, before_changing: Callable[[Connection, str], None] | None = None
) -> bool:
    """Returns whether it had an older schema, which `before_changing` is first called with."""
    newest = schemas()[-1]

    def upgrade(connection: Connection) -> str | None:
        take_turn(connection)
        found = schema_of(connection)
        if before_changing and found and found != newest:
            before_changing(connection, found)
        upgrade_to(connection, newest)
        return found

    found = await in_one_transaction(settings, upgrade)
    if found != newest:
        log.info("The database was migrated", extra={"from_schema": found, "to_schema": newest})
    if file := sqlite_file(settings):
        turn_on_auto_vacuum(file)
    return found not in (None, newest)


async def in_one_transaction(settings: Settings, work: Callable[[Connection], T]) -> T:
    """For a command's work on the whole database, which may take as long as it needs."""
    problem = "cannot be opened"
    try:
        engine = connect(settings, patient=True)
        if engine.dialect.name == "sqlite":
            # When aiosqlite cannot open a file, its thread outlives us and prints a traceback.
            sqlite3.connect(engine.url.database or "").close()
        try:
            async with engine.begin() as connection:
                problem = "failed"
                return await connection.run_sync(work)
        finally:
            await engine.dispose()
    except (*FAILURES, sqlite3.Error) as failure:
        raise UnusableDatabase(f"The database {problem}. {quote(failure)}") from None


def take_turn(connection: Connection) -> None:
    """Wait until nobody else is changing the schema, and keep them out until the commit."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    else:
        # The driver begins no transaction for DDL, so a crash would leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
