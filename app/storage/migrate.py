"""Brings the schema up to date."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, func, select

from app.settings import Settings
from app.storage.compacting import turn_on_auto_vacuum
from app.storage.database import FAILURES, UnusableDatabase, connect, quote, sqlite_file
from app.storage.files import replacing
from app.storage.schemas import schema_of, schemas, upgrade_to

log = logging.getLogger(__name__)

T = TypeVar("T")

_ADVISORY_LOCK = int.from_bytes(b"tenfold", "big")


async def migrate(settings: Settings) -> Path | None:
    """Returns the copy that was taken first, if a SQLite file had to be changed."""
    file = sqlite_file(settings)

    def upgrade(connection: Connection) -> tuple[str | None, Path | None]:
        take_turn(connection)
        found = schema_of(connection)
        copy = _take_copy(file) if file and found not in (None, schemas()[-1]) else None
        upgrade_to(connection, "head")
        return found, copy

    found, copy = await in_one_transaction(settings, upgrade)
    if found != schemas()[-1]:
        facts = {"from_schema": found, "to_schema": schemas()[-1], "copy": copy and copy.name}
        log.info("The database was migrated", extra=facts)
    if file:
        turn_on_auto_vacuum(file)
    return copy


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
    except (*FAILURES, sqlite3.Error, TypeError) as failure:
        # A TypeError is a parameter in the address that the driver lacks.
        raise UnusableDatabase(f"The database {problem}. {quote(failure)}") from None


def take_turn(connection: Connection) -> None:
    """Wait until nobody else is changing the schema, and keep them out until the commit."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    else:
        # The driver begins no transaction for DDL, so a crash would leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def copy_before_upgrade(file: Path) -> Path:
    """One name for every upgrade, so that copies do not pile up."""
    return file.with_name(f"{file.name}.before-upgrade")


def _take_copy(file: Path) -> Path:
    """A plain database, which the older version can open as it is."""
    target = copy_before_upgrade(file)
    try:
        with (
            replacing(target) as part,
            closing(sqlite3.connect(file)) as source,
            closing(sqlite3.connect(part)) as copy,
        ):
            source.backup(copy)
    except (OSError, sqlite3.Error) as failure:
        raise UnusableDatabase(
            f"The database was not migrated, since it could not first be copied to {target}."
            f" {quote(failure)}"
        ) from None
    return target
